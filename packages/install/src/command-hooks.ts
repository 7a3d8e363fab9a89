import { basename, dirname } from "node:path";
import { type Change, fileChange, jsonText } from "@kit/clients/settings";
import { specOf, toHooks } from "@kit/runtime/engine";
import type { HookSpec, Scope } from "@kit/types/config";

/** What a command hook's file would declare, before it is written. Throws if it is not valid. */
export function specsOfCommand(content: object, path: string, name: string = basename(path)): HookSpec[] {
  return toHooks(JSON.parse(JSON.stringify(content)), { name, folder: dirname(path) }).map(specOf);
}

/** Writes a command hook's file. One that is not for the team may hold a secret, so only its owner can read it. */
export function commandFileChange(path: string, content: object, scope: Scope): Change[] {
  const changes = fileChange(path, jsonText(content));
  return scope === "project" ? changes : changes.map((change) => ({ ...change, mode: 0o600 }));
}
