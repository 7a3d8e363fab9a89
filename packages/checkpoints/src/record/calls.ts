import { inRealFolder, realPath } from "@kit/effects/checkout";
import { DAY_MS } from "../limits.ts";
import { headStart } from "../look/head-start.ts";
import { look, type LookOptions } from "../look/look.ts";
import type { Held } from "../store/lock.ts";
import { headsOf, type OpenCall, readState, storeOf } from "../store/store.ts";
import type { Change } from "../store/version.ts";
import type { Call, CallRecord, Watch } from "../types.ts";
import { blame } from "./blame.ts";
import { callsIn, forgetChanges, saveCall, sessionFile, soFar, type StoredCall } from "./journal.ts";
import { toRecord } from "./net.ts";
import { type Ending, endingOf, wasMadeBetween } from "./timing.ts";
import { inStore, joinWishes } from "./watch.ts";

const MAX_NAMES = 100;

/** Looks at the checkout before a call runs. */
export async function beforeCall(watch: Watch, call: Call): Promise<void> {
  await inStore(watch, async (held) => {
    const { state } = held;
    const patterns = Object.keys(state.patterns).length;
    const keep = joinWishes(held, watch);
    let open = state.open.find(isCall(call));
    const named = namesOf(call);
    // A second kit that answers the same call looks again only if it wants more than the first.
    const wantsMore = (keep && !state.kept) || Object.keys(state.patterns).length > patterns;
    if (!open || wantsMore) lookForCalls(held, { keep, call: { ...call, ...named }, ahead: await headStart(held) });
    if (!open) {
      const turn = call.turn ?? (state.turns[call.session] ??= Math.round(held.now).toString(36));
      const isOver = (other: OpenCall): boolean =>
        held.now - other.started > DAY_MS ||
        (other.session === call.session && other.agent === call.agent && other.turn !== turn);
      for (const other of state.open.filter(isOver)) close(held, other, { unfinished: true });
      open = { ...call, ...named, turn, started: Date.now(), kept: keep, heads: headsOf(state) };
      state.open.push(open);
    }
    Object.assign(open, { kept: keep, asked: open.asked || watch.keep });
  });
}

/**
 * Looks again, and gives what the call changed. Undefined if there was no look before it. `began` is a time before
 * which it was certainly not running, as while a permission prompt was open.
 */
export async function afterCall(watch: Watch, call: Call, began = 0): Promise<CallRecord | undefined> {
  return inStore(watch, async (held) => {
    const { state } = held;
    const open = state.open.find(isCall(call));
    if (open) {
      lookForCalls(held, { call: open, ahead: await headStart(held) });
      state.unwanted = !open.asked;
    }
    const stored = open ? close(held, open, {}, began) : callsIn(sessionFile(held, call.session), call.id)[0];
    return stored && toRecord(held.root, stored);
  });
}

/** Forgets a call that will not run. */
export async function dropCall(watch: Watch, call: Call): Promise<void> {
  const store = storeOf(watch.dir);
  if (!readState(store).open.some(isCall(call))) return;
  await inStore(watch, (held) => forget(held, call));
}

/**
 * Closes the session's calls that were never seen to end, and gives each with the changes that no finished call has. A
 * subagent's may still be running, and stay open.
 */
export async function endTurn(watch: Watch, session: string): Promise<CallRecord[]> {
  const store = storeOf(watch.dir);
  const isOver = (open: OpenCall): boolean => open.session === session && open.agent === undefined;
  const { open, turns } = readState(store);
  if (!open.some(isOver) && !Object.hasOwn(turns, session)) return [];
  return inStore(watch, (held) => {
    if (held.state.open.some(isOver)) lookForCalls(held);
    const over = held.state.open.filter(isOver);
    delete held.state.turns[session];
    return over.map((call, at) => {
      // Of the calls that share a change, the first gets it.
      const isOwn = ({ rivals = [] }: Change): boolean => rivals.every((rival) => over.slice(at).some(isCall(rival)));
      const { changes } = close(held, call, { unfinished: true });
      return toRecord(held.root, { ...soFar(held, call, Date.now()), changes: changes.filter(isOwn) });
    });
  });
}

/**
 * Takes a look, and gives its changes to the calls that are open. With none, they are the person's. `call` is the one
 * that the look is for.
 */
export function lookForCalls(
  held: Held,
  {
    keep = held.state.kept,
    call,
    ...options
  }: Partial<Pick<LookOptions, "keep" | "thorough" | "ahead">> & { call?: Call } = {},
): void {
  const { open } = held.state;
  const ended = new Map<OpenCall, Ending>();
  for (const other of open) {
    const ending = call && isCall(call)(other) ? undefined : endingOf(other);
    if (ending) ended.set(other, ending);
  }
  const record = open.length > 0 ? (changes: Change[]) => blame(held, changes, ended) : undefined;
  look(held, { ...options, keep, record, named: call?.names });
  for (const [other, { refused }] of ended) {
    if (refused) forget(held, other);
    else close(held, other, { unfinished: true });
  }
}

/** A call that deletes the project deletes its hooks too, so its end is never reported. It was the last to begin. */
export function endLastCall(held: Held): void {
  const last = held.state.open.at(-1);
  if (!last) return;
  lookForCalls(held, { call: last });
  close(held, last, {});
}

function namesOf({ names = [], namesAll }: Call): Pick<Call, "names" | "namesAll"> {
  // A write through a link changes what it leads to.
  const real = names
    .slice(0, MAX_NAMES)
    .flatMap((path) => (namesAll ? [inRealFolder(path), realPath(path)] : inRealFolder(path)));
  return { names: [...new Set(real)], namesAll: namesAll && names.length > 0 && names.length <= MAX_NAMES };
}

function close(held: Held, open: OpenCall, how: { unfinished?: true }, began = 0): StoredCall {
  const stored = { ...soFar(held, open, Date.now()), ...how };
  if (began > open.started)
    stored.changes = stored.changes.filter(
      (one) => one.time >= began && !wasMadeBetween(held, one, open.started, began),
    );
  saveCall(held, stored);
  forget(held, open);
  return stored;
}

function forget(held: Held, call: Call): void {
  held.state.open = held.state.open.filter((open) => !isCall(call)(open));
  forgetChanges(held, call);
}

function isCall({ session, id }: Call): (other: Call) => boolean {
  return (other) => other.session === session && other.id === id;
}
