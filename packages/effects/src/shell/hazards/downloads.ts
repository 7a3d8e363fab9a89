import { list } from "../arguments.ts";
import type { ShellCommand, ShellWord } from "../types.ts";
import { toWord } from "../word.ts";

const DOWNLOADERS = new Set(list("curl wget wget2 fetch http https xh curlie aria2c lynx nc ncat"));

/** The files that `curl` or `wget` saves. */
export function downloadedFiles(command: ShellCommand): ShellWord[] {
  const { program } = command;
  if (program !== "curl" && program !== "wget") return [];
  const output = program === "curl" ? list("-o --output") : list("-O --output-document");
  const flags = command.parse(output);
  const named = flags.values(...output);
  if (program === "curl" ? !flags.has("-O", "--remote-name") : named.length > 0) return named;
  return [...named, ...flags.operands.map(({ text }) => toWord(text.split("?", 1)[0]?.split("/").at(-1) ?? ""))];
}

/** The commands of a line that run downloaded text as code, however many pipes and variables it went through. */
export function commandsRunningDownloads(commands: readonly ShellCommand[]): ShellCommand[] {
  const tainted = new Set<ShellCommand>();
  // Many commands can share one list of sources.
  const seen = new Map<readonly ShellCommand[], boolean>();
  const carries = (sources: readonly ShellCommand[] | undefined) => {
    if (!sources?.length) return false;
    const isTainted = seen.get(sources) ?? sources.some((source) => tainted.has(source));
    seen.set(sources, isTainted);
    return isTainted;
  };
  // A command always comes after those that feed it.
  for (const command of commands) {
    const fed = carries(command.input) || command.words.some(({ parts }) => parts.some(({ from }) => carries(from)));
    if (fed || DOWNLOADERS.has(command.program ?? "")) tainted.add(command);
  }
  return commands.filter(({ codeFrom }) => carries(codeFrom));
}
