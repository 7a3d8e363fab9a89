import { shellCommands } from "../shell/parse-shell.ts";
import type { ShellCall, ShellCommand } from "../shell/types.ts";
import { plainPowerShellNames } from "./plain-powershell.ts";

/** A command that runs exactly as it is written, in a folder that is certain. */
export type PlainCommand = ShellCommand & { program: string; cwd: string };

const MAX_LENGTH = 10_000;
const END = String.raw`(?=[ \t\n;|)]|&&|$)`;
// To zsh `**` is recursive, and a word that starts with `=` is a program's path.
const BARE = String.raw`[\w@%+:,./?\u00c0-\u167f\u3040-\ud7ff-]|\*(?!\*)|(?<![ \t<'"])=|(?<=[\w}])[~^]+|@\{[\w-]+\}|\{[\w.-]+(?:,[\w.-]+)+\}|\\[^\n]|'[^']*'`;
const QUOTED = String.raw`[^"\\$\x60]|\\[^\n]|\$(?=["|) ])`;
const SUBSTITUTION = String.raw`\$\(((?:[^()"'\\#]|'[^']*'|"[^"\\$\x60]*")*)\)`;
const word = (bare: string, quoted: string) =>
  new RegExp(String.raw`[ \t]+(?:(?:${bare}|"(?:${quoted})*")+|[!=\]]|!=)${END}`, "y");

let grammar: Record<"start" | "plain" | "echoed" | "substituted" | "redirect" | "next", RegExp> | undefined;
const compile = () => ({
  start: /(?:[ \t\n]|\((?!\())*([a-z][a-z\d-]*|\[)/y,
  plain: word(BARE, QUOTED),
  echoed: word(String.raw`${BARE}|\$\?`, String.raw`${QUOTED}|\$\?(?!\[)`),
  substituted: new RegExp(String.raw`[ \t]+"(?:${QUOTED}|${SUBSTITUTION}(?!\[))*"${END}`, "y"),
  redirect: new RegExp(String.raw`[ \t]+(?:[12&]?>>? ?/dev/null|2>&1|1?>&2|< ?[\w./-]+)${END}`, "y"),
  next: /(?:[ \t]*\))*[ \t]*(?:&&|\|\|?|[;\n]|$)/y,
});

/**
 * The commands of a Bash call, if its line is so plain that they are all there is to it, in Bash and zsh alike. It may
 * have quotes, simple globs and braces, pipes, `&&`, `||`, `;`, subshells, `< file` and output that is merged or thrown
 * away. Only `echo` may be given `$?` or a quoted `"$(…)"`. Any other line gives `undefined`: one with a variable, an
 * assignment, a wrapper, a program's path, a loop, a function or a background job. A PowerShell line may have
 * git and a few cmdlets that read, with plain words.
 */
export function plainCommands(event: ShellCall): PlainCommand[] | undefined {
  const { command: line } = (event.tool_input ?? {}) as { command?: unknown };
  if (typeof line !== "string" || line.length > MAX_LENGTH) return undefined;
  if (event.tool_name === "PowerShell") {
    const count = plainPowerShellNames(line)?.length;
    const listed = count ? shellCommands(event) : [];
    return listed.length === count && listed.every(isCertain) ? (listed as PlainCommand[]) : undefined;
  }
  if (event.tool_name !== "Bash") return undefined;
  // Control characters, and nesting that would be too deep for the parser.
  if (/[^\t\n -~\u00a0-\uffff]/.test(line) || line.split("(").length > 50) return undefined;
  const names = namesIn(line);
  if (!names) return undefined;
  // A keyword or a wrapper is a name here and no command to the parser, so the two lists would differ.
  const commands = shellCommands(event);
  const isSame = commands.length === names.length && commands.every(({ program }, at) => program === names[at]);
  return isSame && commands.every(isCertain) ? (commands as PlainCommand[]) : undefined;
}

function isCertain({ program, unknown, wrappers, cwd, possibleCwds, pipeline }: ShellCommand): boolean {
  // zsh runs the end of a pipeline in the shell itself.
  if (program === "cd" && pipeline) return false;
  return !unknown && wrappers.length === 0 && cwd !== undefined && possibleCwds?.length === 1;
}

/** The first word of each command, in the parser's order. */
function namesIn(line: string): string[] | undefined {
  const { start, plain, echoed, substituted, redirect, next } = (grammar ??= compile());
  const names: string[] = [];
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const match = pattern.exec(line);
    if (match) at = pattern.lastIndex;
    return match;
  };
  do {
    const name = take(start)?.[1];
    if (!name) return undefined;
    for (;;) {
      if (take(redirect) ?? take(name === "echo" ? echoed : plain)) continue;
      const text = name === "echo" && take(substituted)?.[0];
      if (!text) break;
      for (const [, inner] of text.matchAll(new RegExp(String.raw`\\.|${SUBSTITUTION}`, "g"))) {
        const within = inner === undefined ? [] : namesIn(inner);
        if (!within) return undefined;
        names.push(...within);
      }
    }
    names.push(name);
    if (!take(next)) return undefined;
  } while (/[^ \t\n]/.test(line.slice(at)));
  return names;
}
