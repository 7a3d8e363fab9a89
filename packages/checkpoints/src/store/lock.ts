// The lock is a folder that holds one file, named for its owner. A dead owner's file can be removed by any number of
// waiters at once without harm. proper-lockfile would cost a look more time than git does, and ten seconds after a kill.
import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { attempt, codeOf, KitError } from "@kit/shared";
import { readState, replaceFile, type State, type Store } from "./store.ts";

const WAIT_MS = 60_000;
/** After this, a living process with the owner's id is taken for another. */
const STALE_MS = 900_000;

/** A store while its lock is held. */
export interface Held extends Store {
  state: State;
  /** When the lock was taken, by the file system's clock. */
  now: number;
}

/** Runs `work` alone in the store, and saves the state that it leaves. */
export async function withStore<T>(
  store: Store,
  work: (held: Held) => T | Promise<T>,
  waitMs: number = WAIT_MS,
): Promise<T> {
  const lock = `${store.folder}/lock`;
  const owner = `${process.pid}-${Math.random().toString(36).slice(2)}`;
  for (const deadline = Date.now() + waitMs; !take(lock, owner);) {
    if (Date.now() > deadline)
      throw new KitError("timeout", `Another kit is still looking at ${store.root}. It holds ${lock}.`);
    await new Promise((resolve) => setTimeout(resolve, 5 + Math.random() * 10));
  }
  try {
    const held = { ...store, state: readState(store), now: statSync(`${lock}/${owner}`).mtimeMs };
    const result = await work(held);
    replaceFile(`${store.folder}/state.json`, JSON.stringify(held.state));
    return result;
  } finally {
    attempt(() => unlinkSync(`${lock}/${owner}`));
    attempt(() => rmdirSync(lock));
  }
}

function take(lock: string, owner: string): boolean {
  const mine = `${lock}-${owner}`;
  mkdirSync(mine, { recursive: true, mode: 0o700 });
  writeFileSync(`${mine}/${owner}`, "");
  try {
    renameSync(mine, lock);
    return true;
  } catch (error) {
    rmSync(mine, { recursive: true });
    if (codeOf(error) === "ENOTDIR") rmSync(lock, { force: true });
    else if (!["ENOTEMPTY", "EEXIST", "EPERM"].includes(String(codeOf(error)))) throw error;
  }
  for (const other of attempt(() => readdirSync(lock)) ?? []) {
    const since = statSync(`${lock}/${other}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (!isAlive(Number.parseInt(other)) || Date.now() - since > STALE_MS) rmSync(`${lock}/${other}`, { force: true });
  }
  attempt(() => rmdirSync(lock));
  return false;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
