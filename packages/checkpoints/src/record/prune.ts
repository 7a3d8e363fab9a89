import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { attempt, groupBy, kitHome } from "@kit/shared";
import { DAY_MS, LIMITS } from "../limits.ts";
import { GitIndex } from "../store/git-index.ts";
import { git } from "../store/git.ts";
import type { Held } from "../store/lock.ts";
import { objectSizes } from "../store/objects.ts";
import { replaceFile } from "../store/store.ts";
import { hasContent } from "../store/version.ts";
import { callsIn, sessionFile, sessionFiles, soFar, type StoredCall } from "./journal.ts";

/** Unwanted content may wait for a day, unless there is more than this. Packing anew takes seconds. */
const SLACK_BYTES = 64 * 2 ** 20;
/** What a change takes in the journal, about. */
const CHANGE_BYTES = 250;

/** Drops the turns that are too old, then the oldest until the rest fit, and the content that only they needed. */
export function prune(held: Held): void {
  const { folder, state, now } = held;
  const sizes = attempt(() => objectSizes(held)) ?? new Map<string, { disk: number }>();
  const index = GitIndex.read(`${folder}/index`) ?? new GitIndex();
  const present = index.under("").map((name) => index.get(name));
  const wanted = new Set(present.filter(hasContent).map((entry) => entry!.hash));
  // The next look keeps again what has been lost.
  if (state.kept && [...wanted].some((hash) => !sizes.has(hash))) state.kept = false;

  const want = (calls: StoredCall[]): number => {
    const versions = calls.flatMap(({ changes }) => changes).flatMap(({ before, after }) => [before, after]);
    let bytes = (versions.length / 2) * CHANGE_BYTES;
    for (const { hash } of versions.filter(hasContent)) {
      if (!wanted.has(hash)) bytes += sizes.get(hash)?.disk ?? 0;
      wanted.add(hash);
    }
    return bytes;
  };
  want(state.open.map((call) => soFar(held, call, now)));

  const files = new Map(sessionFiles(held).map((file) => [file, callsIn(file)]));
  const newestFirst = [...files.values()].flat().sort((a, b) => b.ended - a.ended);
  const kept = new Set<StoredCall>();
  let total = 0;
  for (const turn of groupBy(newestFirst, (call) => sessionFile(held, call.session) + call.turn).values()) {
    if (total > LIMITS.historyBytes || isOld(turn[0]!.ended)) break;
    total += want(turn);
    for (const call of turn) kept.add(call);
  }
  for (const [file, calls] of files) {
    const left = calls.filter((call) => kept.has(call));
    if (left.length === 0) rmSync(file, { force: true });
    else if (left.length < calls.length) replaceFile(file, left.map((call) => JSON.stringify(call)).join("\n"));
  }
  for (const [list, given] of Object.entries(state.patterns)) if (isOld(given)) delete state.patterns[list];
  for (const [session, turn] of Object.entries(state.turns))
    if (isOld(Number.parseInt(turn, 36))) delete state.turns[session];

  const unwanted = [...sizes].reduce((sum, [hash, { disk }]) => sum + (wanted.has(hash) ? 0 : disk), 0);
  const packed = statSync(`${folder}/objects/pack`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (unwanted > SLACK_BYTES || (unwanted > 0 && (now - packed > DAY_MS || kept.size < newestFirst.length)))
    repack(
      held,
      [...wanted].filter((hash) => sizes.has(hash)),
    );
}

/** Removes the stores of checkouts that nothing has looked at for as long as history lasts. */
export function pruneOtherStores(): void {
  for (const name of readdirSync(kitHome("checkpoints"))) {
    const folder = kitHome("checkpoints", name);
    if (isOld(statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0))
      rmSync(folder, { recursive: true, force: true });
  }
}

function repack(held: Held, hashes: string[]): void {
  const objects = `${held.folder}/objects`;
  mkdirSync(`${objects}/pack`, { recursive: true, mode: 0o700 });
  const input = hashes.map((hash) => `${hash}\n`).join("");
  const pack = git(held, ["pack-objects", "--quiet", "--window=0", `${objects}/pack/pack`], { input })
    .toString()
    .trim();
  for (const name of readdirSync(objects)) if (name !== "pack") rmSync(`${objects}/${name}`, { recursive: true });
  for (const name of readdirSync(`${objects}/pack`)) if (!name.includes(pack)) rmSync(`${objects}/pack/${name}`);
}

const isOld = (time: number): boolean => Date.now() - time > LIMITS.days * DAY_MS;
