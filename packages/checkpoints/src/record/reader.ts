// The record as a reader of transcripts needs it: who may have made each change, and which paths it says nothing of.
import { existsSync, statSync } from "node:fs";
import { relative, sep } from "node:path";
import { pathMatcher } from "@kit/effects";
import { gitFile, inRealFolder } from "@kit/effects/checkout";
import { isWithin } from "@kit/shared";
import { isFolder } from "../store/names.ts";
import { readState, type Store, storeOf } from "../store/store.ts";
import type { Call, CallRecord, ChangedFile } from "../types.ts";
import { callsIn, sessionFile, sessionFiles, type StoredCall } from "./journal.ts";
import { changedFile, type NetChange, netChanges, toRecord } from "./net.ts";
import { checkpointId } from "./turns.ts";

export interface AttributedCall extends CallRecord {
  /** The id of its turn's checkpoint, if the call has a part in that. */
  checkpoint: string | undefined;
  /**
   * Without what is known to be another call's doing. `rivals` are the ids of the others that may have made it. Those
   * of an unfinished call may be the person's.
   */
  files: (ChangedFile & { rivals: string[] })[];
}

export interface CheckoutRecord {
  root: string;
  /** One session's calls, or those of every session that has made one since a time. */
  calls(of: { session: string } | { since: number }): AttributedCall[];
  /** Whether a look sees this absolute path. It does not if the path is ignored, or outside the checkout. */
  covers(path: string): boolean;
}

/** The record of each checkout that holds one of these folders and has been looked at. It starts no program. */
export function openRecords(dirs: Iterable<string>): CheckoutRecord[] {
  const stores = new Map([...dirs].map((dir) => storeOf(dir, { fromBelow: true })).map((one) => [one.root, one]));
  return [...stores.values()]
    .filter(({ folder }) => existsSync(folder))
    .map((store) => ({ root: store.root, calls: callReader(store), covers: coverage(store) }));
}

function callReader(store: Store): CheckoutRecord["calls"] {
  const callsOf = remembered((file) => new Map(callsIn(file).map((call) => [call.id, call])));
  const { open } = readState(store);
  const ended = ({ session, id }: Call): StoredCall | undefined => callsOf(sessionFile(store, session)).get(id);
  const owned = new Map<StoredCall, Set<string>>();
  const owns = (call: StoredCall | undefined, { time, name }: NetChange): boolean => {
    if (!call || call.unfinished) return false;
    if (!owned.has(call))
      owned.set(call, new Set(call.changes.flatMap((one) => (one.rivals ? [] : `${one.time} ${one.name}`))));
    return owned.get(call)!.has(`${time} ${name}`);
  };

  const attributed = (call: StoredCall): AttributedCall => {
    // One that never ended was most likely denied. So was one of the same agent's that is still open.
    const mayHaveRun = (rival: Call): boolean =>
      ended(rival)
        ? !ended(rival)?.unfinished
        : open.some(({ id, session, agent }) => id === rival.id && (session !== call.session || agent !== call.agent));
    const isTheirs = (rival: Call, change: NetChange): boolean =>
      call.unfinished ? mayHaveRun(rival) : owns(ended(rival), change);
    const own = call.changes.filter((change) => !change.rivals?.some((rival) => isTheirs(rival, change)));
    const files = netChanges(own)
      .filter(({ name }) => !isFolder(name))
      .map((change) => {
        const rivals = change.rivals?.filter(mayHaveRun) ?? [];
        return { ...changedFile(store.root, { ...change, rivals }), rivals: rivals.map(({ id }) => id) };
      });
    const checkpoint = (call.unfinished ? own : call.changes).length > 0 ? checkpointId(call) : undefined;
    return { ...toRecord(store.root, { ...call, changes: [] }), checkpoint, files };
  };
  const writtenSince = (time: number): string[] =>
    sessionFiles(store).filter((file) => (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= time);
  return (of) =>
    ("since" in of ? writtenSince(of.since) : [sessionFile(store, of.session)])
      .flatMap((file) => [...callsOf(file).values()])
      .map(attributed);
}

/** Goes by the store's copy of the ignore rules, which outlasts the checkout. */
function coverage({ root, folder }: Store): CheckoutRecord["covers"] {
  const matcherOf = remembered((file) => pathMatcher(gitFile(`${folder}/${file}`).split(/\r?\n/)));
  return (path) => {
    const real = inRealFolder(path);
    const names = relative(root, real).split(sep);
    if (!isWithin(real, root) || names.includes(".git")) return false;
    // With the slash, a rule for folders holds too. The path may be gone, so the disk cannot say which it was.
    const ignores = (file: string, depth: number): boolean => matcherOf(file)(`${names.slice(depth).join("/")}/`);
    const rulesAt = (depth: number): string => ["rules", ...names.slice(0, depth), ".gitignore"].join("/");
    return !ignores("rules-excludes", 0) && !names.some((_, depth) => ignores(rulesAt(depth), depth));
  };
}

function remembered<Value>(make: (key: string) => Value): (key: string) => Value {
  const made = new Map<string, Value>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}
