import { basename, dirname } from "node:path";
import type { ToolResult } from "@kit/clients/sessions";
import { shellChanges, type ShellCommand, shellCommands, type ToolCall } from "@kit/effects";
import { mayBePartial, progressOf } from "./failure.ts";
import type { Ledger } from "./ledger.ts";

/** Programs whose operands have to exist for them to succeed. */
const NEED_FILES = new Set(["sed", "perl", "cat", "head", "tail", "wc", "diff", "truncate", "shred"]);

/** Applies what a shell line is known to have done, and notes what else it may have. */
export function applyShell(ledger: Ledger, call: ToolCall & { cwd: string }, result: ToolResult): void {
  const commands = commandsOf(call);
  if (!commands) return ledger.doubt({ kind: "edit", path: call.cwd }, "unknown");
  const failed = result.status !== "ok";
  const { sure, unsure } = failed
    ? progressOf(commands, result)
    : {
        sure: commands.filter(({ conditional }) => !conditional),
        unsure: commands.filter(({ conditional }) => conditional),
      };
  applyCommands(ledger, sure);

  const changes = shellChanges(unsure, ledger.disk, hasPatch(unsure));
  const alone = failed && commands.length === 1 && !unsure[0]?.redirects.some(({ writes }) => writes);
  if (alone && !mayBePartial(changes)) return;
  for (const change of changes) ledger.doubt(change, failed ? "failed" : "conditional");
}

/** Undefined for a line past the parser's limits. */
function commandsOf(call: ToolCall): ShellCommand[] | undefined {
  try {
    return shellCommands(call);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** A patch is read as one that has run, or it would be checked against the real disk. */
function hasPatch(commands: readonly ShellCommand[]): boolean {
  return commands.some(({ program }) => program === "apply_patch" || program === "applypatch");
}

/** The commands are judged against what the transcript has shown of the disk, not the disk as it is today. */
function applyCommands(ledger: Ledger, commands: readonly ShellCommand[]): void {
  const hints = new Map<string, Hint>();
  for (const command of commands) {
    // Only the first mention tells how things were before the line ran.
    for (const [path, hint] of hintsOf(command, ledger))
      if (!ledger.knows(path) && !hints.has(path)) hints.set(path, hint);
  }
  for (const [path, hint] of hints) if (hint === "file") ledger.see(path, hint);

  const changes = shellChanges(
    commands,
    (path) => ledger.disk(path) ?? (hints.get(path) === "folder" ? "folder" : undefined),
    hasPatch(commands),
  );
  for (const command of commands) {
    if (command.program === "mkdir")
      for (const path of operandsOf(command, ["-m", "--mode"])) ledger.see(path, "folder");
  }
  for (const change of changes) {
    const doubtful = hints.get(change.path) === "either" && !change.folder && change.kind !== "delete";
    ledger.apply(doubtful ? { ...change, unknown: "name" } : change);
  }
}

/** What a command suggests was at a path before it. `either` is a destination that may be a file or a folder. */
type Hint = "file" | "folder" | "either" | undefined;

function hintsOf(command: ShellCommand, ledger: Ledger): [string, Hint][] {
  const { program = "" } = command;
  const operands = operandsOf(command);
  const redirected = command.redirects.flatMap(({ target, writes, operator }): [string, Hint][] => {
    const path = target && command.resolve(target);
    return path ? [[path, !writes || operator.endsWith(">>") ? "file" : undefined]] : [];
  });
  if (program === "cp" || program === "mv") return [...transferHints(command, operands, ledger), ...redirected];
  const restores = program === "git" && command.words.some(({ text }) => text === "restore" || text === "checkout");
  const hintAt = (path: string): Hint => {
    if (restores) return hasExtension(path) ? "file" : "folder";
    // sed's script is an operand too, and must not make up folders.
    return NEED_FILES.has(program) && (hasExtension(path) || ledger.disk(dirname(path))) ? "file" : undefined;
  };
  return [...operands.map((path): [string, Hint] => [path, hintAt(path)]), ...redirected];
}

/** `mv a b` does not say whether either is a folder. Where a name suggests so, no file is made up. */
function transferHints(command: ShellCommand, operands: string[], ledger: Ledger): [string, Hint][] {
  const target = operands.at(-1);
  if (!target) return [];
  const recursive = command.words.some(({ text }) => /^(?:-[a-zA-Z]*[rRa]|--recursive|--archive)/.test(text));
  const takesFolders = recursive || (command.program === "mv" && !hasExtension(target));
  const sources = operands
    .slice(0, -1)
    .map((path): [string, Hint] => [
      path,
      ledger.disk(path) ?? (takesFolders && !hasExtension(path) ? "folder" : "file"),
    ]);
  const doubtful = !hasExtension(target) && sources.some(([path, hint]) => hint === "file" && hasExtension(path));
  return [...sources, [target, doubtful ? "either" : undefined]];
}

function operandsOf(command: ShellCommand, flagsWithValue: string[] = []): string[] {
  return command.operands(flagsWithValue).flatMap((word) => (word.glob ? [] : (command.resolve(word) ?? [])));
}

function hasExtension(path: string): boolean {
  return basename(path).includes(".");
}
