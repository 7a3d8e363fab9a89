import type { Rig } from "../common/rig/contract.ts";
import { toTurns, writeCall } from "../common/rig/script.ts";
import { geminiEvent } from "./rig/events.ts";
import { runGemini } from "./rig/run-gemini.ts";
import { toKitResponse } from "./wire/results.ts";

export const rig: Rig = {
  event: geminiEvent as Rig["event"],
  writeCall,
  replay: {
    fields: {},
    response: (call, { status, text, response }) => (status === "ok" ? toKitResponse(call, text, response) : undefined),
  },
  program: "gemini",
  run: ({ script, bin, args = [], ...options }) =>
    runGemini({
      ...options,
      geminiBin: bin,
      args: ["--yolo", ...args],
      script: toTurns(script, options.cwd),
    }),
};
