import type { Watch } from "@kit/checkpoints/looks";
import type { Client, Payload } from "@kit/clients";
import { checkoutDirOf } from "@kit/effects/checkout";
import { fileStore, type HookSource, type Judge, LOOK, placeOf } from "@kit/runtime/engine";
import { attempt, codeOf, messageOf } from "@kit/shared";
import type { HookSpec } from "@kit/types/config";

export interface Observing {
  event: Payload;
  client: Client;
  projectDir: string;
  kitDir: string;
  source: HookSource;
  /** The installed hooks that need looks. */
  watchers: (HookSpec & { options?: Record<string, unknown> })[];
  judge: Judge;
  /** When the event came, in milliseconds since 1970. */
  arrived: number;
}

/** A call waits for other looks for two thirds of the time that its entry has for this, which leaves some for its own. */
const WAIT_MS = (LOOK.timeout * 2000) / 3;
export const LEAST_WAIT_MS = 5000;
const LOCAL_CONFIG = "**/.claude/kit.local.json";

/** What the hooks ask of the looks. A hook that keeps content names ignored files only if no other does. */
export function watchOf({ watchers, arrived }: Observing, dir: string): Watch {
  const lists = (keep: boolean): string[][] =>
    watchers.flatMap(({ watches, options }) => {
      if (!watches?.patterns || (watches.keep ?? false) !== keep) return [];
      const given = options?.patterns;
      return [Array.isArray(given) ? given.map(String) : watches.patterns];
    });
  const named = lists(false).length > 0 ? lists(false) : lists(true);
  const patterns = named.length > 0 ? [...named.flat(), LOCAL_CONFIG] : [];
  const waitMs = Math.round(Math.max(LEAST_WAIT_MS, arrived + WAIT_MS - Date.now()));
  return { dir, keep: watchers.some(({ watches }) => watches?.keep), patterns, waitMs };
}

export function checkoutOf({ event, projectDir }: Observing): string {
  return checkoutDirOf(placeOf(event, projectDir), projectDir);
}

/** The module that takes the slow look, in a process of its own. */
export function preparer({ kitDir }: Observing): string {
  return `${kitDir}/dist/hook-prepare.cjs`;
}

/** What to tell the person about a look that failed: nothing, if this session has been told of such a fault. */
export function faultNotice({ event, watchers }: Observing, error: unknown): string[] {
  let isNew = true;
  const key = `${String(event.session_id)} ${String(codeOf(error))}`;
  attempt(() => fileStore("failed looks").update(key, (told) => ((isNew = !told), true)));
  const lost = watchers.some(({ watches }) => watches?.keep) ? ", and no checkpoint is taken" : "";
  return isNew
    ? [`kit: could not look at the files, so calls are judged by their text${lost}. ${messageOf(error)}`]
    : [];
}
