import { lstatSync } from "node:fs";
import { attempt } from "@kit/shared";
import { onDisk, parentsOf } from "../store/names.ts";
import type { Store } from "../store/store.ts";
import type { Change } from "../store/version.ts";

/** Whether a change was certainly made between two times. A deletion shows in the time of the folder that is left. */
export function wasMadeBetween({ root }: Store, { name, time, after }: Change, from: number, to: number): boolean {
  if (time < to) return true;
  for (const place of after ? [name] : [...parentsOf(name), ""]) {
    const changed = attempt(() => lstatSync(onDisk(root, place)).ctimeMs);
    // An older file came with a folder that was moved. Some file systems round down, by up to two seconds.
    if (changed !== undefined) return changed >= from - TICK_MS && changed + (changed % 1000 === 0 ? 2000 : 0) < to;
  }
  return false;
}

/** How far a file system's clock may lag. */
const TICK_MS = 20;
