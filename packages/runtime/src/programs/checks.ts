import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { checkoutDirOf } from "@kit/effects/checkout";
import { findNearest, findProgram, kitHome, shortHash } from "@kit/shared";
import { type Remark, warn } from "../engine/verbs.ts";
import { residentServer } from "../engine/warm.ts";
import type { HookContext } from "../engine/hook.ts";
import { type ProgramResult, runProgram } from "./run-program.ts";

/** Files that one copy of a program checks from one folder. */
export interface FileGroup {
  program: string;
  /** The folder of the nearest config, or else the project's in the files' checkout. */
  cwd: string;
  files: string[];
  /** Runs the program there, as CI would and without colour, until the hook's time is up. */
  run: (args: readonly string[], input?: string) => Promise<ProgramResult>;
}

export interface CheckOptions {
  program: string;
  /** Names of the files that mark a folder to run it from. */
  configs: readonly string[];
  files: readonly string[];
  /** In resident mode, keeps `eslint`, `prettier` or `tsc` loaded between runs. Other programs are started each time. */
  keepLoaded?: boolean;
  /** Added to the program's environment. */
  env?: Record<string, string>;
}

/**
 * Groups files by their nearest config and nearest copy of a program, and checks one group after another. If the
 * program is missing, the user is told once a session. In a replay nothing is checked.
 */
export async function checkFiles<Said extends readonly unknown[]>(
  context: HookContext<unknown>,
  { program: name, configs, files, keepLoaded, env: own }: CheckOptions,
  check: (group: FileGroup) => Promise<Said>,
): Promise<(Said[number] | Remark<"warn"> | undefined)[]> {
  if (context.replay) return [];
  const said: (Said[number] | Remark<"warn"> | undefined)[] = [];
  const groups = new Map<string, FileGroup>();
  for (const file of files) {
    const program = findProgram(name, dirname(file));
    if (!program) {
      said.push(warnOnce(context, `kit: ${name} is not installed in the project or on PATH, so its check is skipped.`));
      continue;
    }
    const config = findNearest(configs, dirname(file));
    const cwd = config ? dirname(config) : checkoutDirOf(file, context.projectDir);
    const env = { CI: "true", NO_COLOR: "1", FORCE_COLOR: undefined, ...own };
    const run: FileGroup["run"] = async (args, input) => {
      const command = [program, ...args];
      const options = { cwd, input, env, signal: context.signal };
      const loaded = keepLoaded ? await residentServer()?.runLoaded(name, command, options) : undefined;
      return loaded ?? runProgram(command, options);
    };
    const key = `${program}\0${cwd}`;
    const group = groups.get(key) ?? { program, cwd, files: [], run };
    group.files.push(file);
    groups.set(key, group);
  }
  for (const group of groups.values()) said.push(...(await check(group)));
  return said;
}

/** A warning, unless this hook has already given it in this session. */
export function warnOnce({ store }: HookContext<unknown>, text: string): Remark<"warn"> | undefined {
  // The text may quote what the agent wrote, which kit's files do not keep.
  const key = `warned: ${shortHash(text)}`;
  if (store.get(key)) return undefined;
  // Parallel calls may all have got this far.
  return store.update<number>(key, (count = 0) => count + 1) === 1 ? warn(text) : undefined;
}

/** Makes a folder under `~/.claude/kit` that only the user can read, and that git ignores even if it tracks the home folder. */
export function privateFolder(name: string): string {
  const folder = kitHome(name);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(`${folder}/.gitignore`, "*\n");
  return folder;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs `work` once the event's other hooks have finished theirs. Two test runs at once would fight over ports and files. */
export function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}
