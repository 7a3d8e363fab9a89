import { resolve } from "node:path";
import { fieldsOf } from "@kit/shared";
import type { Rig } from "../common/rig/contract.ts";
import { toTurns } from "../common/rig/script.ts";
import { piEvent } from "./rig/events.ts";
import { runPi } from "./rig/run-pi.ts";
import { toKitResponse } from "./wire/tools.ts";

export const rig: Rig = {
  event: piEvent as Rig["event"],
  writeCall: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
  replay: {
    fields: {},
    response: (call, { status, text, response }) =>
      status === "ok" ? toKitResponse(call, text, fieldsOf(response).created === true) : undefined,
  },
  program: "pi",
  run: ({ script, bin, ...options }) =>
    runPi({
      ...options,
      piBin: bin,
      script: toTurns(script, (path, content) => rig.writeCall(resolve(options.cwd, path), content)),
    }),
};
