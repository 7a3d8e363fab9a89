import { fieldsOf } from "@kit/shared";
import type { Rig } from "../common/rig/contract.ts";
import { toTurns, writeCall } from "../common/rig/script.ts";
import { piEvent } from "./rig/events.ts";
import { runPi } from "./rig/run-pi.ts";
import { toKitResponse } from "./wire/tools.ts";

export const rig: Rig = {
  event: piEvent as Rig["event"],
  writeCall,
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
      script: toTurns(script, options.cwd),
    }),
};
