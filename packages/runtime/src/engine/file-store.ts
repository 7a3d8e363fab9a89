import { closeSync, fstatSync, lstatSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import {
  codeOf,
  inPrivateFolder,
  isRecord,
  KitError,
  kitHome,
  parseJson,
  pruneDaily,
  readText,
  shortHash,
  sleep,
} from "@kit/shared";
import type { Store } from "./store.ts";

/** A lock file this old was left by a process that died. */
const ABANDONED_MS = 2000;

export interface FileStore extends Required<Store> {
  /** Like `get`, but a file that cannot be read is an error, not an absent value. */
  read(key: string): unknown;
}

/** A store that several processes share, with a file for each key. */
export function fileStore(owner: string): FileStore {
  const pathOf = (key: string): string => kitHome("state", `${shortHash(`${owner}\n${key}`)}.json`);

  function read(key: string): unknown {
    const text = readText(pathOf(key));
    if (text === undefined) return undefined;
    const saved = parseJson(text, pathOf(key));
    if (isRecord(saved) && saved.owner === owner && saved.key === key) return saved.value;
    throw new KitError("config", `${pathOf(key)} is damaged. Delete it.`);
  }

  function get(key: string): unknown {
    try {
      return read(key);
    } catch {
      return undefined;
    }
  }

  function write(key: string, value: () => unknown): void {
    replaceInTurn(pathOf(key), () => JSON.stringify({ owner, key, value: value() }));
    pruneDaily();
  }

  return {
    get,
    read,
    set: (key, value) => write(key, () => value),
    update: (key, change) => write(key, () => change(get(key))),
    delete: (key) => rmSync(pathOf(key), { force: true }),
  };
}

/**
 * Writes the new content to `<path>.lock` and renames that into place, as git does. Only one process at a time can
 * create that file, so they take turns without a locking package.
 */
function replaceInTurn(path: string, content: () => string): void {
  const lockFile = `${path}.lock`;
  for (;;) {
    const descriptor = lock(lockFile);
    const stillOurs = (): boolean => fstatSync(descriptor).nlink > 0;
    try {
      writeFileSync(descriptor, content());
      // Otherwise this process stalled, and another has gone first: start again from what that one wrote.
      if (stillOurs()) return renameSync(lockFile, path);
    } catch (error) {
      if (stillOurs()) rmSync(lockFile, { force: true });
      throw error;
    } finally {
      closeSync(descriptor);
    }
  }
}

/** Creates the lock file, waiting while another process has it. */
function lock(lockFile: string): number {
  for (;;) {
    try {
      return inPrivateFolder(lockFile, (file) => openSync(file, "wx", 0o600));
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
    const held = lstatSync(lockFile, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_MS) rmSync(lockFile, { force: true });
    else sleep(1 + Math.random() * 4);
  }
}
