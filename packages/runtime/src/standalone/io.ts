import { KitError, messageOf, readStdin, whyNotJson, writeAll } from "@kit/shared";
import type { HookInput, HookOutput } from "@kit/types";
import { currentLoader } from "../loader/registration.ts";

/** Reads the event from stdin, for a script that does its own replying. The payload is not validated. */
export async function readStdinJson<Input = HookInput>(): Promise<Input> {
  if (currentLoader()) {
    throw new KitError("hook", "it reads stdin itself, which kit has done already. Use runHook(), or export the hook.");
  }
  let text = "";
  try {
    text = readStdin();
    return JSON.parse(text) as Input;
  } catch (error) {
    const cause = error instanceof SyntaxError ? whyNotJson(text) : messageOf(error);
    throw new KitError("payload", `The event on stdin could not be read: ${cause}.`);
  }
}

/** Writes a reply as it is given, whole, before it returns. */
export function writeStdoutJson(output: HookOutput): void {
  writeAll(1, `${JSON.stringify(output)}\n`);
}

/** Like `console.log`, but never on stdout, where one stray line makes the client ignore the reply. */
export function log(...values: unknown[]): void {
  console.error(...values);
}
