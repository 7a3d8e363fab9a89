import type { HookInput, HookOutput } from "@kit/types";
import { KitError, messageOf } from "../errors.ts";
import { readStdin, writeAll } from "../host/stdio.ts";
import { currentLoader } from "../loader/registration.ts";

/** Reads the event from stdin, for a script that does its own replying. The payload is not validated. */
export async function readStdinJson<Input = HookInput>(): Promise<Input> {
  if (currentLoader()) {
    throw new KitError("hook", "it reads stdin itself, which kit has done already. Use runHook(), or export the hook.");
  }
  try {
    return JSON.parse(readStdin()) as Input;
  } catch (error) {
    // The parser's own message quotes the payload, which may hold a secret.
    const cause = error instanceof SyntaxError ? "it is empty, cut off or not JSON" : messageOf(error);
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
