import { list } from "../arguments.ts";
import type { ShellCommand } from "../types.ts";
import { diskWritten } from "./disks.ts";
import { gitLoss } from "./git-loss.ts";

const SET_UP_PROGRAMS = new Set(
  list("ssh-agent gpg-agent keychain dircolors lesspipe dbus-launch register-python-argcomplete"),
);
const SET_UP_WORDS =
  /^(?:--)?(?:init|hook|shell\.\w+|(?:shell|docker-)?env|export(?:-credentials)?|activate|completions?|signin|(?:ba|z)sh)$/;

/**
 * Why a command that could not be analysed is suspicious, as the end of a sentence about it. Undefined for an unknown
 * program with everyday arguments, and for shell set-up such as `eval "$(ssh-agent)"`.
 */
export function doubtAbout(command: ShellCommand): string | undefined {
  const { unknown, words, codeFrom } = command;
  if (unknown === "syntax") return "has a syntax error, so what it runs cannot be checked";
  if (unknown === "limit") return "repeats too often to be checked";
  if (unknown !== "program") return undefined;

  if (words.every(({ parts }) => parts.every(({ kind }) => kind === "unknown")) && !namesATool(command)) {
    const setsUp = codeFrom.length > 0 && codeFrom.length < 16 && codeFrom.every(isSetUp);
    // `cat file | sh` is no different from `sh file`.
    const runsFile = codeFrom.length === 1 && codeFrom[0]?.program === "cat" && command.wrappers.at(-1)?.endsWith("sh");
    return setsUp || runsFile ? undefined : "runs text that is not known until then";
  }
  const first = command.args
    .slice(0, 3)
    .filter((arg) => /^(?:-[rRfvdiI]+|-[Rr]ecurse|--recursive|--force|--no-preserve-root)$/.test(arg));
  const removes = first.some((arg) => /^-\w*[rR]|^--recursive/.test(arg)) && command.args[0]?.startsWith("-");
  const sweeping =
    command.hasFlag("-f", "--force") ||
    first.some((arg) => arg.endsWith("se")) ||
    command.operands().every(({ text }) => /^[/.*]/.test(text));
  const destructive =
    (removes && sweeping) ||
    command.args.includes("-delete") ||
    (gitLoss({ ...command, program: "git" }) && command.args.some((arg) => /^-|^(?:\.|drop|clear)$|^[+:]/.test(arg))) ||
    diskWritten({ ...command, program: "dd" });
  return destructive ? "runs an unknown program with the arguments of a destructive one" : undefined;
}

/** `$EDITOR "$file"` says what it runs, and `tests/*.sh` is a script on disk. */
function namesATool({ name, wrappers }: ShellCommand): boolean {
  const tool = /^\$\{?(?:EDITOR|VISUAL|PAGER|BROWSER|MAKE|CC|CXX|PYTHON\w*|NODE|JAVA)\b/.test(name.text);
  return name.known || (tool && !wrappers.includes("eval"));
}

/** Whether it prints a shell's settings. */
function isSetUp({ program = "", args, input, cmdlet }: ShellCommand): boolean {
  if (cmdlet?.name === "out-string") {
    const sources = input.filter((one) => one.program !== "echo");
    return sources.length > 0 && sources.every((one) => !one.cmdlet && isSetUp(one));
  }
  return SET_UP_PROGRAMS.has(program) || args.slice(0, 2).some((arg) => SET_UP_WORDS.test(arg));
}
