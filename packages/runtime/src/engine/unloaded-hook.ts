import { KitError, messageOf } from "@kit/shared";
import type { HookSpec } from "@kit/types/config";
import type { Hook } from "./hook.ts";

/** Stands in for a hook that did not load, so that the engine's rule for failures applies to it. */
export function unloadedHook(spec: HookSpec, cause: unknown): Hook {
  return {
    ...spec,
    run() {
      throw new KitError("hook", `it did not load: ${messageOf(cause)}`, { cause });
    },
  };
}
