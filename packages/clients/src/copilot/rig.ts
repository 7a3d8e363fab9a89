import type { Rig } from "../common/rig/contract.ts";
import { toTurns, writeCall } from "../common/rig/script.ts";
import { copilotEvent } from "./rig/events.ts";
import { runCopilot } from "./rig/run-copilot.ts";
import { toKitResponse } from "./wire/tools.ts";

export const rig: Rig = {
  event: copilotEvent as Rig["event"],
  writeCall,
  replay: {
    fields: {},
    // A command that exits with an error still has a PostToolUse.
    response: (call, { status, text, exitCode }) =>
      status === "ok" || exitCode !== undefined ? toKitResponse(call, text) : undefined,
  },
  program: "copilot",
  run: ({ script, bin, args = [], ...options }) =>
    runCopilot({
      ...options,
      copilotBin: bin,
      args: ["--allow-all-tools", "--allow-all-paths", ...args],
      script: toTurns(script, options.cwd),
    }),
};
