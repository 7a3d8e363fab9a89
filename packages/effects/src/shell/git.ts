import type { NewWorktree } from "../checkout.ts";
import { list, parseArguments, toArguments } from "./arguments.ts";
import type { Arguments, ParsedArguments, ShellCommand, ShellWord } from "./types.ts";
import { isPlaced, resolveWord } from "./word.ts";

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
  if (command.program !== "git" && command.program !== "git.exe") return undefined;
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

/** What `git worktree add` makes, if the place is known. */
export function addedWorktree(command: ShellCommand): NewWorktree | undefined {
  const git = gitCommand(command);
  const [verb, path] = git?.subcommand === "worktree" ? git.operands(list("-b -B --reason")) : [];
  const root = verb?.text === "add" && path && isPlaced(path) && !path.glob && git?.resolve(path.text);
  return root && git?.cwd ? { root, from: git.cwd } : undefined;
}
