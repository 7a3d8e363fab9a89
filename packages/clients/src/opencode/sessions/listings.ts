// OpenCode takes a second or two to start, and the inspector polls. So a listing is kept until the database changes.
import { readdirSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { SessionFiles } from "../../common/sessions/contract.ts";
import { cannotRead, isMissing } from "../../common/sessions/errors.ts";
import { openCodeData } from "../paths.ts";

const [SHORTEST_MS, LONGEST_MS] = [10_000, 300_000];

const listings = new Map<string, Promise<SessionFiles[]>>();
/** Even a listing writes to the database. `known` is how it was last seen, or how kit's own last run left it. */
let [known, ownRuns, changedAt, keptUntil] = ["", 0, 0, 0];

/** The files in which OpenCode may keep sessions. */
export function databases(): string[] {
  const [folder, chosen] = [openCodeData(), process.env.OPENCODE_DB];
  try {
    const names = chosen ? [chosen] : readdirSync(folder).filter((name) => name.endsWith(".db"));
    return names.map((name) => resolve(folder, name));
  } catch (error) {
    if (isMissing(error)) return [];
    throw cannotRead(folder, error);
  }
}

/** What `list` last gave for this key, even a failure, unless that may be out of date. */
export function keptListing(key: string, list: () => Promise<SessionFiles[]>): Promise<SessionFiles[]> {
  dropIfStale();
  const listing = listings.get(key) ?? list();
  listings.set(key, listing);
  return listing;
}

/** Runs OpenCode so that what it writes does not count as a change. */
export async function asOwnRun<Value>(run: () => Promise<Value>): Promise<Value> {
  dropIfStale();
  ownRuns++;
  try {
    return await run();
  } finally {
    ownRuns--;
    known = stamp();
  }
}

function dropIfStale(): void {
  const [now, seen] = [Date.now(), ownRuns > 0 ? known : stamp()];
  if (seen !== known) [known, changedAt] = [seen, now];
  else if (now < keptUntil) return;
  listings.clear();
  // What a session writes during kit's own run looks like kit's. So ask again, less often the longer it has been quiet.
  keptUntil = now + Math.min(Math.max(now - changedAt, SHORTEST_MS), LONGEST_MS);
}

/** SQLite writes to the `-wal` file for as long as the database is open. */
function stamp(): string {
  const files = databases().flatMap((file) => [file, `${file}-wal`]);
  const stats = files.map((file) => statSync(file, { throwIfNoEntry: false }));
  return [...files, ...stats.flatMap((one) => [one?.size, one?.mtimeMs])].join();
}
