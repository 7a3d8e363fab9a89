// What the hooks that run after a call need, besides its record.
import { realPath } from "@kit/effects/checkout";
import { attempt } from "@kit/shared";
import { askProject } from "../store/git.ts";
import { GitIndex } from "../store/git-index.ts";
import { isFolder, nameOf, readable } from "../store/names.ts";
import { readObjects } from "../store/objects.ts";
import { storeOf } from "../store/store.ts";
import { hasContent, isSame } from "../store/version.ts";
import type { Call, Watch } from "../types.ts";
import { lookForCalls } from "./calls.ts";
import { callsIn, saveCall, sessionFile } from "./journal.ts";
import { netChanges } from "./net.ts";
import { inStore } from "./watch.ts";

/** Adds to a finished call what has since been written to its own files, as by a formatter. */
export async function amendCall(watch: Watch, { session, id }: Call): Promise<void> {
  const stored = () => callsIn(sessionFile(storeOf(watch.dir), session), id)[0];
  if (!stored()) return;
  await inStore(watch, (held) => {
    lookForCalls(held);
    const call = stored();
    const index = GitIndex.read(`${held.folder}/index`);
    if (!call || !index) return;
    const later = netChanges(call.changes).flatMap(({ name, after: before }) => {
      const entry = index.get(name);
      const after = entry && { mode: entry.mode, hash: entry.hash };
      return isFolder(name) || isSame(before, after) ? [] : [{ name, time: held.now, before, after }];
    });
    if (later.length > 0) saveCall(held, { ...call, changes: [...call.changes, ...later] });
  });
}

/** Makes a test of whether the last look saw what is at a path, or what a link there leads to. */
export function seenBy({ dir }: Watch): (path: string) => boolean {
  const { root, folder } = storeOf(dir);
  let index: GitIndex | undefined;
  return (path) => {
    const real = realPath(path);
    if (!real.startsWith(`${root}/`)) return false;
    const name = nameOf(real.slice(root.length + 1));
    index ??= GitIndex.read(`${folder}/index`);
    return (index?.get(name) ?? index?.get(`${name}/`)) !== undefined;
  };
}

/** A file's text before a finished call, if it was kept or the project's git has it. Empty if the call made the file. */
export function textBefore({ dir }: Watch, { session, id }: Call, name: string): string | undefined {
  const store = storeOf(dir);
  const [call] = callsIn(sessionFile(store, session), id);
  const change = call?.changes.find((one) => readable(one.name) === name);
  if (change && !change.before) return "";
  if (!hasContent(change?.before)) return undefined;
  const { hash } = change.before;
  const kept = attempt(() => readObjects(store, [hash]).get(hash));
  return kept?.toString() ?? (readable(askProject(store, store.root, ["cat-file", "blob", hash])) || undefined);
}
