import {
  appendFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Change } from "@kit/clients/settings";
import { codeOf, KitError } from "@kit/shared";
import { writeFileSync as writeAtomically } from "atomically";
import { lock } from "proper-lockfile";

/** Changes, with what the user should be told of them. */
export interface Planned {
  changes: Change[];
  notes?: string[];
}

/** Each file is replaced in one step, so a kill at any moment leaves it either old or new. */
export function applyChanges(changes: readonly Change[]): void {
  for (const change of changes) {
    if (change.action === "remove") remove(change.path);
    if (change.action === "remove") continue;
    mkdirSync(dirname(change.path), { recursive: true });
    if (change.action === "replace") replaceFolder(change.path, change.files);
    else if (change.appended) appendFileSync(change.path, change.appended);
    else {
      clearWay(change.path);
      writeAtomically(change.path, change.text, change.mode === undefined ? {} : { mode: change.mode });
    }
  }
}

/** A link goes, and what it leads to stays. */
function remove(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(path);
  else rmSync(path, { recursive: true, force: true });
}

/** The folder is made beside its place, so that nothing is written through a link that is there. */
function replaceFolder(path: string, files: Record<string, string>): void {
  const staging = join(dirname(path), `.${basename(path)}.new`);
  remove(staging);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(staging, name)), { recursive: true });
    writeFileSync(join(staging, name), text);
  }
  remove(path);
  renameSync(staging, path);
}

/** Removes what an interrupted write of this file left, and empty folders in its place. */
function clearWay(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    if (name !== basename(path) && name.replace(/\.tmp-\d{10}[\da-f]{6}$/, "") === basename(path))
      rmSync(join(dirname(path), name), { force: true });
  }
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  if (readdirSync(path, { recursive: true, withFileTypes: true }).every((child) => child.isDirectory()))
    rmSync(path, { recursive: true });
}

/** Runs `work` while no other kit changes the same folder. */
export async function withLock<T>(dir: string, work: () => T | Promise<T>): Promise<T> {
  mkdirSync(dir, { recursive: true });
  const lockfilePath = join(dir, "kit.lock");
  const retries = { retries: 300, minTimeout: 20, maxTimeout: 200, randomize: true };
  const release = await lock(dir, { lockfilePath, retries }).catch((error: unknown) => {
    if (codeOf(error) !== "ELOCKED") throw error;
    throw new KitError("settings", `Another kit has held ${lockfilePath} for a minute. Wait for it, or end it.`);
  });
  try {
    return await work();
  } finally {
    await release();
  }
}
