import type { Rig } from "../common/rig/contract.ts";
import { toTurns, writeCall } from "../common/rig/script.ts";
import { openCodeEvent } from "./rig/events.ts";
import { runOpenCode } from "./rig/run-opencode.ts";
import { toKitResponse } from "./wire/tools.ts";

export const rig: Rig = {
  event: openCodeEvent as Rig["event"],
  writeCall,
  replay: {
    fields: { transcript_path: "" },
    // A command that exits with an error still has a PostToolUse.
    response: (call, { status, text, exitCode, created }) =>
      status === "ok" || exitCode !== undefined ? toKitResponse(call, text, { exists: !created }) : undefined,
  },
  program: "opencode",
  endsAtStop: true,
  run: ({ script, bin, args = [], ...options }) =>
    runOpenCode({
      ...options,
      opencodeBin: bin,
      args: ["--auto", ...args],
      script: toTurns(script, options.cwd),
    }),
};
