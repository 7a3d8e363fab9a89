import { resolve } from "node:path";
import type { Rig } from "../common/rig/contract.ts";
import { toTurns } from "../common/rig/script.ts";
import { openCodeEvent } from "./rig/events.ts";
import { runOpenCode } from "./rig/run-opencode.ts";
import { toKitResponse } from "./wire/tools.ts";

export const rig: Rig = {
  event: openCodeEvent as Rig["event"],
  writeCall: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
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
      script: toTurns(script, (path, content) => rig.writeCall(resolve(options.cwd, path), content)),
    }),
};
