import { readingsOf } from "./readings.ts";
import type { ParsedArguments, ShellWord, Wrapper } from "./types.ts";
import type { WrapperTable } from "./wrapper-table.ts";

export interface Unwrapped {
  name: string;
  wrapper: Wrapper;
  flags: ParsedArguments;
  /** The `NAME=value` words before the command. */
  assignments: ShellWord[];
  command: ShellWord[];
  script: ShellWord | undefined;
}

/** These run a package's program with no `exec` before it. Most such words name a script, so only a few count. */
const EXEC_IMPLIED = new Map([
  ["yarn", "yarn exec"],
  ["pnpm", "pnpm exec"],
  ["bun", "bun x"],
]);
const PACKAGE_PROGRAMS = new Set(["rimraf", "del-cli", "shx", "cross-env", "dotenv"]);

/**
 * Splits a wrapper's own arguments from the command that it runs, once for each way to read its flags. Empty if it is
 * no wrapper, or runs nothing.
 */
export function unwrap(table: WrapperTable, program: string, given: ShellWord[]): Unwrapped[] {
  const [name, args] = withSubcommand(table, program, given) ?? [program, given];
  const wrapper = table(name);
  if (!wrapper) return [];
  const { valued = [], switches = [], chdir = [], script = [] } = wrapper;
  return readingsOf(args, [...valued, ...chdir, ...script], switches, "first")
    .flatMap((flags) => split(name, wrapper, flags) ?? [])
    .filter((reading, at) => at === 0 || reading.script || reading.command[0]?.known);
}

/** The name of a wrapper such as `pnpm exec`, whose subcommand may follow flags, and its other arguments. */
function withSubcommand(table: WrapperTable, program: string, given: ShellWord[]): [string, ShellWord[]] | undefined {
  const args = program === "yarn" && /^workspaces?$/.test(given[0]?.text ?? "") ? given.slice(2) : given;
  const implied = EXEC_IMPLIED.get(program);
  // git is the commonest program to have flags first, and its own are known.
  const flagged = args[0]?.text[0] === "-" && program !== "git";
  for (const words of flagged ? readingsOf(args, [], [], "first").map(({ operands }) => operands) : [args]) {
    const [word] = words;
    if (!word) continue;
    const rest = () => args.toSpliced(args.indexOf(word), 1);
    if (table(`${program} ${word.text}`)) return [`${program} ${word.text}`, rest()];
    if (implied && PACKAGE_PROGRAMS.has(word.text)) return [implied, args];
    if (
      implied &&
      word.text === "run" &&
      PACKAGE_PROGRAMS.has(words.find(({ text }, at) => at > 0 && text[0] !== "-")?.text ?? "")
    )
      return [implied, rest()];
    if (program === "uv" && word.text === "tool" && words[1]?.text === "run") return ["uvx", words.slice(2)];
  }
  return undefined;
}

function split(name: string, wrapper: Wrapper, flags: ParsedArguments): Unwrapped | undefined {
  const { script: scriptFlags = [], inert = [], operands = 0 } = wrapper;
  if (flags.has(...inert)) return undefined;
  let rest = flags.operands.slice(operands);
  let [script] = flags.values(...scriptFlags);
  if (scriptFlags.includes(rest[0]?.text ?? "")) [, script, ...rest] = rest;
  // As in `mise exec node@22 -- npm test` and `nix shell nixpkgs#go -c go test`.
  const mark = /^(?:mise|nix) /.test(name) ? rest.findIndex(({ text }) => /^(?:--|-c|--command)$/.test(text)) : -1;
  if (mark > 0) rest = rest.slice(mark + 1);
  if (rest[0]?.text === "--" || rest[0]?.text === "-") rest = rest.slice(1);

  const start = rest.findIndex(({ text }) => !/^\w+=/.test(text));
  if (start < 0 && !script) return undefined;
  const command = start < 0 ? [] : rest.slice(start);
  return { name, wrapper, flags, assignments: rest.slice(0, Math.max(start, 0)), command, script };
}
