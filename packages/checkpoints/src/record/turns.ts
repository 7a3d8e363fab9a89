import { groupBy, KitError, shortHash } from "@kit/shared";
import { isFolder, type Name } from "../store/names.ts";
import { readState, type Store, storeOf } from "../store/store.ts";
import type { Change } from "../store/version.ts";
import type { CallRecord, Checkpoint } from "../types.ts";
import { mayBeRunning } from "./blame.ts";
import { callsIn, sessionFile, sessionFiles, soFar, type StoredCall } from "./journal.ts";
import { changedFile, type NetChange, netChanges, toRecord } from "./net.ts";

export interface TurnChange extends NetChange {
  /** It may be the person's, since its call was never seen to end, or another turn's that ran at the same time. */
  doubt?: "unfinished" | "overlap";
  undone?: boolean;
}

export interface Turn {
  id: string;
  calls: [StoredCall, ...StoredCall[]];
  changes: TurnChange[];
}

/** The calls of a session in the checkout that holds `dir`, in the order in which they ended. */
export function readCalls(dir: string, session: string): CallRecord[] {
  const store = storeOf(dir, { fromBelow: true });
  return callsIn(sessionFile(store, session)).map((call) => toRecord(store.root, call));
}

export function readCall(dir: string, session: string, id: string): CallRecord | undefined {
  const store = storeOf(dir, { fromBelow: true });
  const [call] = callsIn(sessionFile(store, session), id);
  return call && toRecord(store.root, call);
}

/** The turns and undos that changed a file, newest first. */
export function listCheckpoints(dir: string, { session }: { session?: string } = {}): Checkpoint[] {
  const store = storeOf(dir, { fromBelow: true });
  return readTurns(store)
    .map((turn) => toCheckpoint(store, turn))
    .filter((checkpoint) => checkpoint.files.length > 0 && (session === undefined || checkpoint.session === session));
}

export function checkpointId({ session, turn }: { session: string; turn: string }): string {
  return shortHash(`${session}\n${turn}`).slice(-7);
}

/** Newest first. */
export function readTurns(store: Store): Turn[] {
  const { open } = readState(store);
  const unfinished = open.map((call): StoredCall => ({ ...soFar(store, call, call.started), unfinished: true }));
  const calls = [...sessionFiles(store).flatMap((file) => callsIn(file)), ...unfinished];
  calls.sort((a, b) => a.started - b.started);
  const stepOf = ({ time, name }: Change): string => `${time} ${name}`;
  // An undo that was cut short lists just what it meant to change, so none of that is in doubt.
  const isSure = (call: StoredCall): boolean => !call.unfinished || call.undoes !== undefined;
  const claimed = new Set(calls.filter(isSure).flatMap(({ changes }) => changes.map(stepOf)));
  const ran = new Set(
    [...calls.filter(isSure), ...open.filter(mayBeRunning)].map(({ session, id }) => `${session} ${id}`),
  );

  const turns = [...groupBy(calls, checkpointId)].map(([id, own]): Turn => {
    const sure = own.filter(isSure).flatMap(({ changes }) => changes);
    const names = new Set(sure.map(({ name }) => name));
    const unsure = own
      .flatMap((call) => (isSure(call) ? [] : call.changes))
      .filter((change) => !claimed.has(stepOf(change)) && !names.has(change.name));
    const overlaps = ({ rivals = [] }: NetChange): boolean =>
      rivals.some((rival) => checkpointId(rival) !== id && ran.has(`${rival.session} ${rival.id}`));
    const changes: TurnChange[] = [
      ...netChanges(sure).map((change) => (overlaps(change) ? { ...change, doubt: "overlap" as const } : change)),
      ...netChanges(unsure).map((change) => ({ ...change, doubt: "unfinished" as const })),
    ];
    return { id, calls: own as Turn["calls"], changes };
  });
  const changing = turns.filter(({ changes }) => changes.length > 0).sort((a, b) => timeOf(b) - timeOf(a));

  // An undo is newer than what it takes back, so it is known by then whether the undo still stands.
  const takenBack = new Map<string, Set<Name>>();
  for (const { id, calls: own, changes } of changing) {
    for (const change of changes) change.undone = takenBack.get(id)?.has(change.name);
    const { undoes, unfinished } = own[0];
    if (undoes === undefined || unfinished) continue;
    const names = changes.filter(({ undone }) => !undone).map(({ name }) => name);
    takenBack.set(undoes, new Set([...(takenBack.get(undoes) ?? []), ...names]));
  }
  return changing;
}

/** The turn whose id starts so. */
export function turnNamed(turns: readonly Turn[], id: string): Turn {
  const [turn, other] = turns.filter((one) => id !== "" && one.id.startsWith(id));
  if (turn && !other) return turn;
  const fault = turn ? "starts more than one checkpoint's id" : "is no checkpoint of this checkout";
  throw new KitError("usage", `"${id}" ${fault}. To list them: kit checkpoints`);
}

export function toCheckpoint({ root }: Store, turn: Turn): Checkpoint {
  const { session, turn: name, undoes } = turn.calls[0];
  const calls = turn.calls.filter(({ changes }) => changes.length > 0);
  const files = turn.changes.filter((change) => !isFolder(change.name));
  return {
    id: turn.id,
    session,
    turn: name,
    time: timeOf(turn),
    calls: calls.map(({ id }) => id),
    kept: calls.some(({ kept }) => kept),
    ...(undoes !== undefined && { undoes }),
    ...(files.some(({ undone }) => undone) &&
      files.every(({ undone, git }) => undone || git === "clean") && { undone: true }),
    files: files.map((change) => ({
      ...changedFile(root, { ...change, rivals: [] }),
      ...(change.doubt && { uncertain: true }),
    })),
  };
}

/** When its last change was made. An unfinished call may have been closed days later, after newer turns. */
function timeOf({ calls }: Turn): number {
  const times = calls.map(({ changes, unfinished, started, ended }) =>
    changes.length === 0 ? 0 : unfinished ? started : ended,
  );
  return times.reduce((last, time) => Math.max(last, time));
}
