import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, KitError } from "@kit/shared";
import { writeFileSync } from "atomically";
import { lock } from "proper-lockfile";
import { readExact } from "./json-document.ts";

/** One step of a plan. */
export type Change = {
  path: string;
  /** Part of kit's own plumbing in `node_modules`, which no report needs to list. */
  internal?: boolean;
  /** What the user must do because of it. */
  note?: string;
  /** The end of `text`, if that is all that is new and it should be added in place. */
  appended?: string;
} & (
  | { action: "create" | "update"; text: string | Buffer; mode?: number }
  | { action: "link"; target: string }
  | { action: "remove" }
);

/** The step that gives a file this text, if it does not have it already. `undefined` removes the file. */
export function fileChange(
  path: string,
  text: string | undefined,
  before: string | undefined = readExact(path),
): Change[] {
  if (text === before) return [];
  if (text === undefined) return [{ path, action: "remove" }];
  return [{ path, action: before === undefined ? "create" : "update", text }];
}

/** A copy of a file, as private as the file is, unless an earlier copy exists. */
export function backupChange(path: string): Change[] {
  const text = readExact(path);
  if (text === undefined || readExact(backupOf(path)) !== undefined) return [];
  return [{ path: backupOf(path), action: "create", text, mode: statSync(path).mode & 0o777 }];
}

export function backupOf(path: string): string {
  // git ignores backups in .claude alone.
  const beside = join(path, "../../.claude");
  return path.endsWith("/.codex/hooks.json") && existsSync(beside)
    ? join(beside, "codex-hooks.json.kit-backup")
    : `${path}.kit-backup`;
}

export function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}

/** Each file is replaced in one step, so a kill at any moment leaves it either old or new. */
export function applyChanges(changes: readonly Change[]): void {
  for (const change of changes) {
    if (change.action === "remove" || change.action === "link") rmSync(change.path, { recursive: true, force: true });
    if (change.action === "remove") continue;
    mkdirSync(dirname(change.path), { recursive: true });
    if (change.action === "link") symlinkSync(change.target, change.path);
    else if (change.appended) appendFileSync(change.path, change.appended);
    else {
      clearWay(change.path);
      writeFileSync(change.path, change.text, change.mode === undefined ? {} : { mode: change.mode });
    }
  }
}

/** Removes what an interrupted write of this file left, and empty folders in its place. */
function clearWay(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    if (name !== basename(path) && name.replace(/\.tmp-\d{10}[\da-f]{6}$/, "") === basename(path))
      rmSync(join(dirname(path), name), { force: true });
  }
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  if (readdirSync(path, { recursive: true, withFileTypes: true }).every((entry) => entry.isDirectory()))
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
