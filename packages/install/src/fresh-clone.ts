import { dirname } from "node:path";
import type { Installed } from "@kit/host";
import { wasSetUpHere } from "./stamp.ts";

/**
 * Whether a command that only looks may load a hook's file. Loading runs it, and nobody has agreed to run a fresh
 * clone's code. A template is kit's own.
 */
export function isSafeToLoad({ item, scope, configPath }: Installed): boolean {
  return scope === "user" || item.file === undefined || wasSetUpHere(dirname(configPath));
}

export const NOT_LOADED =
  "This checkout is not set up yet, so its hook files were not run: kit went by what its config records of them. To run them, use: kit install";
