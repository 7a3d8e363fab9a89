import { lstatSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { findKit, whyOlder } from "@kit/host/versions";
import { codeOf, KitError, readText } from "@kit/shared";
import { writeFileSync } from "atomically";
import { lock } from "proper-lockfile";
import { type State, statePath } from "./state.ts";

const IGNORED = ["/.gitignore", "*.types.ts*"];

/** The types are committed, and a newer kit may generate them otherwise. */
export function refuseIfOlder(projectDir: string): void {
  const kitDir = findKit([]);
  const older = kitDir && whyOlder(projectDir, kitDir);
  if (older) throw new KitError("config", older);
}

export function writeTypes(path: string, text: string, personal: boolean): void {
  if (personal) ignoreTypesIn(dirname(path));
  replaceFile(path, text);
}

/** A link in the file's place may have come with a clone, and a write would follow it. */
function replaceFile(path: string, text: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path);
  writeFileSync(path, text);
}

/** Not `*`, since with another output folder `local` may hold the user's own files too. */
function ignoreTypesIn(folder: string): void {
  const path = join(folder, ".gitignore");
  const lines = readText(path)?.trimEnd().split(/\r?\n/);
  const wanted = lines ? IGNORED.slice(1) : IGNORED;
  if (wanted.every((line) => lines?.includes(line))) return;
  replaceFile(path, `${[...(lines ?? []), ...wanted].join("\n")}\n`);
}

export function writeState(outputDir: string, state: State): void {
  writeFileSync(statePath(outputDir), JSON.stringify(state), { mode: 0o600, fsync: false });
}

/** Waits for any other sync into this folder, and returns the function that releases the lock. */
export async function lockOutput(outputDir: string): Promise<() => Promise<void>> {
  const path = statePath(outputDir);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    const release = await lock(path, {
      realpath: false,
      stale: 30_000,
      retries: { retries: 1200, factor: 1, minTimeout: 100 },
      // Every write is atomic, so a lost lock only means that work is done twice.
      onCompromised() {},
    });
    return () => release().catch(() => {});
  } catch (error) {
    if (codeOf(error) !== "ELOCKED") throw error;
    throw new KitError("usage", `Another sync has been writing to ${outputDir} for two minutes. Try again later.`);
  }
}
