import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { list, parseArguments, toArguments } from "./arguments.ts";
import type { Arguments, ParsedArguments, ShellCommand, ShellWord } from "./types.ts";
import { resolveWord } from "./word.ts";

/** A git command. Its arguments are those after the subcommand. */
export interface GitCommand extends Arguments {
  /** Undefined if there is none, or it is unknown. */
  subcommand: string | undefined;
  /** The options before the subcommand: `globals.values("-c")`. */
  globals: ParsedArguments;
  /** The folder after every `-C`. */
  cwd: string | undefined;
  resolve(word: ShellWord | string): string | undefined;
}

const VALUED = list("-C -c --git-dir --work-tree --namespace --config-env --attr-source");

/** Splits a git command at its subcommand. Undefined for any other program. */
export function gitCommand(command: ShellCommand): GitCommand | undefined {
  if (command.program !== "git") return undefined;
  const globals = parseArguments(command.words, VALUED, true);
  const [subcommand, ...rest] = globals.operands;
  const cwd = globals.values("-C").reduce((from, folder) => resolveWord(folder, from), command.cwd);
  return Object.assign(toArguments(rest), {
    subcommand: subcommand?.known ? subcommand.text : undefined,
    globals,
    cwd,
    resolve: (word: ShellWord | string) => resolveWord(word, cwd),
  });
}

/** The top of the checkout that a folder is in. */
export function checkoutOf(folder: string | undefined): string | undefined {
  for (let dir = folder; dir !== undefined; dir = dir === dirname(dir) ? undefined : dirname(dir)) {
    if (existsSync(join(dir, ".git"))) return dir;
  }
  return undefined;
}
