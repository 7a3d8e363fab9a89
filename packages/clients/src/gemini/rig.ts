import { resolve } from "node:path";
import type { Rig } from "../common/rig/contract.ts";
import { toTurns } from "../common/rig/script.ts";
import { geminiEvent } from "./rig/events.ts";
import { runGemini } from "./rig/run-gemini.ts";
import { toKitResponse } from "./wire/results.ts";

export const rig: Rig = {
  event: geminiEvent as Rig["event"],
  writeCall: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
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
      script: toTurns(script, (path, content) => rig.writeCall(resolve(options.cwd, path), content)),
    }),
};
