// Which of the open calls may have made each change.
import type { Held } from "../store/lock.ts";
import { isFolder, readable } from "../store/names.ts";
import type { OpenCall } from "../store/store.ts";
import type { Change } from "../store/version.ts";
import { addChanges } from "./journal.ts";
import { type Ending, wasMadeBetween } from "./timing.ts";

/** A call that has been open for longer was most likely denied or killed, and casts no doubt on others. */
const RUNNING_MS = 900_000;

export function mayBeRunning({ started }: OpenCall): boolean {
  return Date.now() - started < RUNNING_MS;
}

/** Gives each change to the open calls that may have made it. `ended` has those known to be over. */
export function blame(held: Held, changes: Change[], ended: ReadonlyMap<OpenCall, Ending>): void {
  const { open } = held.state;
  const shares = new Map(open.map((call) => [call, [] as Change[]]));
  for (const change of changes) {
    const path = `${held.root}/${readable(change.name)}`;
    const suspects = open.filter((call) => {
      const end = ended.get(call);
      if (end && wasMadeBetween(held, change, end.time, Infinity)) return false;
      return !call.namesAll || call.names?.some((named) => leadsTo(named, path, isFolder(change.name)));
    });
    const running = suspects.filter((call) => mayBeRunning(call) && !ended.has(call));
    for (const call of suspects) {
      const all = [call, ...running.filter((other) => other !== call)];
      const naming = all.filter(({ names }) => names?.includes(path));
      const authors = naming.length > 0 ? naming : all;
      const rivals = authors.filter((one) => one !== call).map(({ session, id, turn }) => ({ session, id, turn }));
      // A call that names a file may yet be denied, so the others keep the change, in doubt.
      shares.get(call)!.push(rivals.length > 0 ? { ...change, rivals } : change);
    }
  }
  for (const [call, own] of shares) addChanges(held, call, own);
}

/** Whether writing to `named` can change a file, or make a folder. The disk may spell a name in another case or form. */
function leadsTo(named: string, path: string, isAbove: boolean): boolean {
  const [one, other] = [named, path].map((text) => text.normalize().toLowerCase()) as [string, string];
  return isAbove ? one.startsWith(other) : one === other;
}
