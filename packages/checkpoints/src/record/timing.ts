// When things happened between two looks.
import { lstatSync } from "node:fs";
import { attempt, parseObject, readTail } from "@kit/shared";
import { onDisk, parentsOf } from "../store/names.ts";
import type { Store } from "../store/store.ts";
import type { Change } from "../store/version.ts";
import type { Call } from "../types.ts";

/** How far a file system's clock may lag. */
const TICK_MS = 20;
/** How much of the end of a client's log is searched. */
const TAIL_BYTES = 2 ** 19;

/** Whether a change was certainly made between two times. A deletion shows in the time of the folder that is left. */
export function wasMadeBetween({ root }: Store, { name, after }: Change, from: number, to: number): boolean {
  for (const place of after ? [name] : [...parentsOf(name), ""]) {
    const changed = attempt(() => lstatSync(onDisk(root, place)).ctimeMs);
    // An older file came with a folder that was moved. Some file systems round down, by up to two seconds.
    if (changed !== undefined) return changed >= from - TICK_MS && changed + (changed % 1000 === 0 ? 2000 : 0) < to;
  }
  return false;
}

export interface Ending {
  time: number;
  refused: boolean;
}

/** How a call ended, if the client has noted its result. */
export function endingOf({ result }: Call): Ending | undefined {
  if (!result) return undefined;
  const line = attempt(() => readTail(result.file, TAIL_BYTES).toString("latin1").split("\n"))?.find((one) =>
    one.includes(result.ended),
  );
  const time = line && Date.parse(String(parseObject(line)?.timestamp));
  return time ? { time, refused: line.includes(result.refused) } : undefined;
}
