import { readdirSync } from "node:fs";
import { attempt } from "@kit/shared";
import { Disk } from "../look/disk.ts";
import type { TurnChange } from "../record/turns.ts";
import type { Entry } from "../store/git-index.ts";
import { isFolder, type Name, onDisk, parentsOf } from "../store/names.ts";
import { objectSizes } from "../store/objects.ts";
import type { Store } from "../store/store.ts";
import { isSame, NO_HASH, type Version, whyUnread } from "../store/version.ts";
import type { LeftReason } from "../types.ts";

/** Puts `wanted` where `current` is. */
export interface Step {
  name: Name;
  current?: Entry;
  wanted?: Version;
}

export interface Left {
  name: Name;
  reason: LeftReason;
  forcible: boolean;
  error?: string;
}

export interface Steps {
  steps: Step[];
  left: Left[];
}

const PLAIN_FOLDER: Version = { mode: 0o40755, hash: NO_HASH };

/** What it takes to reverse the chosen changes, judged by what is on disk now. */
export function stepsFor(
  store: Store,
  changes: TurnChange[],
  isChosen: (name: Name) => boolean,
  force: boolean,
): Steps {
  const disk = new Disk(store.root);
  const objects = objectSizes(store);
  const left: Left[] = [];
  const files = changes.filter(({ name }) => !isFolder(name));
  const fileSteps = files.flatMap((change): Step[] => {
    const { name, before: wanted } = change;
    if (!isChosen(name) || change.git === "clean") return [];
    const current = disk.entry(name);
    if (disk.stat(name) !== "denied" && isSame(current, wanted)) return [];
    const isMissing = wanted !== undefined && wanted.hash !== current?.hash && !objects.has(wanted.hash);
    const never = disk.stat(name) === "denied" ? "unreadable" : whyNever(change, current, isMissing);
    const reason = never ?? (force ? undefined : whyNot(change, current));
    if (reason) left.push({ name, reason, forcible: !never });
    return reason ? [] : [{ name, current, wanted }];
  });

  // A folder goes or comes back with its files. One that never had any counts by itself.
  const withFiles = new Set(files.flatMap(({ name }) => parentsOf(name)));
  const folders = new Map(changes.filter(({ name }) => isFolder(name)).map((change) => [change.name, change]));
  const bare = [...folders.values()].filter(
    ({ name, doubt }) => !withFiles.has(name) && isChosen(name) && (force || !doubt),
  );
  const settled = files.filter(({ name, before }) => isChosen(name) && !before);
  const concerned = new Set([...fileSteps, ...settled, ...bare].flatMap(({ name }) => [name, ...parentsOf(name)]));

  const removals = fileSteps.filter(({ wanted }) => !wanted);
  const going = new Set(removals.map(({ name }) => name));
  for (const { name, before, doubt } of [...folders.values()].toReversed()) {
    const current = !before && concerned.has(name) && (force || !doubt) ? disk.entry(name) : undefined;
    const children = current && attempt(() => readdirSync(onDisk(store.root, name), "latin1"));
    if (!children?.every((child) => going.has(name + child))) continue;
    going.add(name.slice(0, -1));
    removals.push({ name, current });
  }

  const isFree = (name: Name): boolean => !disk.stat(name) || going.has(name.replace(/\/$/, ""));
  const needed = new Map<Name, Step>();
  const emptyFolders = bare.filter(({ name, before }) => before && !disk.entry(name));
  const writes = [...fileSteps, ...emptyFolders.map(({ name, before }): Step => ({ name, wanted: before }))].filter(
    ({ name, current, wanted }) => {
      if (!wanted) return false;
      const absent = parentsOf(name).filter((parent) => !disk.entry(parent));
      if (!absent.every(isFree) || !(current || isFree(name))) {
        left.push({ name, reason: "blocked", forcible: false });
        return false;
      }
      for (const parent of absent)
        needed.set(parent, { name: parent, wanted: folders.get(parent)?.before ?? PLAIN_FOLDER });
      return true;
    },
  );
  for (const step of writes) needed.set(step.name, step);
  for (const { name, before, after } of folders.values()) {
    const current = before && after && isChosen(name) ? disk.entry(name) : undefined;
    if (current && isSame(current, after)) needed.set(name, { name, current, wanted: before });
  }
  // In this order each can be done: what is in a folder goes before it does, and comes after it.
  return { steps: [...removals, ...[...needed.keys()].sort().map((name) => needed.get(name)!)], left };
}

function whyNever(change: TurnChange, current: Entry | undefined, isMissing: boolean): LeftReason | undefined {
  if (change.origin === "ignored") return "ignored";
  if (isMissing) return whyUnread(change.before) ?? "missing";
  // A moved file that could not be kept is the only copy.
  return change.from === undefined ? undefined : whyUnread(current);
}

function whyNot(change: TurnChange, current: Entry | undefined): LeftReason | undefined {
  if (change.interrupted || !isSame(current, change.after)) return "changed";
  return change.doubt ?? change.origin ?? (current?.hash === change.before?.hash ? undefined : whyUnread(current));
}
