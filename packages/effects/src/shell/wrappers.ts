import { list, parseArguments } from "./arguments.ts";
import type { ParsedArguments, ShellOptions, ShellWord, Wrapper } from "./types.ts";

const SCRIPT = list("-c --command");
const PACKAGE_RUNNER: Wrapper = { valued: list("-p --package"), script: list("-c --call") };

const WRAPPERS: Record<string, Wrapper> = {
  sudo: {
    valued: list("-u -g -h -p -C -R -r -t -T -U --user --group --host --prompt --role --type --chroot --close-from"),
    chdir: list("-D --chdir"),
    inert: list("-l --list -e --edit -v --validate"),
  },
  doas: { valued: list("-u -C") },
  pkexec: { valued: ["--user"] },
  env: { valued: list("-u -a -P --unset --argv0"), chdir: list("-C --chdir"), script: list("-S --split-string") },
  command: { inert: list("-v -V") },
  exec: { valued: ["-a"] },
  time: { valued: list("-f -o --format --output") },
  timeout: { valued: list("-s -k --signal --kill-after"), operands: 1 },
  gtimeout: { valued: list("-s -k --signal --kill-after"), operands: 1 },
  nice: { valued: list("-n --adjustment") },
  ionice: { valued: list("-c -n --class --classdata") },
  stdbuf: { valued: list("-i -o -e --input --output --error") },
  chrt: { operands: 1 },
  taskset: { operands: 1 },
  flock: { valued: list("-w -E --timeout --wait --conflict-exit-code"), operands: 1, script: SCRIPT },
  caffeinate: { valued: list("-t -w") },
  strace: { valued: list("-e -o -p -s -u -E -P") },
  watch: { valued: list("-n --interval"), joins: true },
  npx: PACKAGE_RUNNER,
  bunx: PACKAGE_RUNNER,
  "npm exec": PACKAGE_RUNNER,
  "uv run": { valued: list("-p --python --with --project --group --extra --env-file"), chdir: ["--directory"] },
  "direnv exec": { operands: 1 },
  ...plain(list("builtin nohup setsid busybox chronic unbuffer noglob nocorrect cross-env shx")),
  ...plain(["pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx", "bundle exec", "poetry run", "pipenv run"]),
};

function plain(names: readonly string[]): Record<string, Wrapper> {
  return Object.fromEntries(names.map((name) => [name, {}]));
}

let builtIn: ReadonlyMap<string, Wrapper> | undefined;

export function wrapperTable(added: ShellOptions["wrappers"]): ReadonlyMap<string, Wrapper> {
  if (!added) return (builtIn ??= new Map(Object.entries(WRAPPERS)));
  const own = Array.isArray(added) ? plain(added) : (added as Record<string, Wrapper>);
  return new Map(Object.entries({ ...WRAPPERS, ...own }));
}

export interface Unwrapped {
  name: string;
  wrapper: Wrapper;
  flags: ParsedArguments;
  /** The `NAME=value` words before the command. */
  assignments: ShellWord[];
  command: ShellWord[];
  script: ShellWord | undefined;
}

/** Splits a wrapper's own arguments from the command that it runs. Undefined if it is no wrapper, or runs nothing. */
export function unwrap(table: ReadonlyMap<string, Wrapper>, program: string, args: ShellWord[]): Unwrapped | undefined {
  const pair = `${program} ${args[0]?.text}`;
  const name = table.has(pair) ? pair : program;
  const wrapper = table.get(name);
  if (!wrapper) return undefined;

  const { valued = [], chdir = [], script: scriptFlags = [], inert = [], operands = 0 } = wrapper;
  const flags = parseArguments(args.slice(name === pair ? 1 : 0), [...valued, ...chdir, ...scriptFlags], true);
  if (flags.has(...inert)) return undefined;
  let rest = flags.operands.slice(operands);
  let [script] = flags.values(...scriptFlags);
  if (scriptFlags.includes(rest[0]?.text ?? "")) [, script, ...rest] = rest;
  if (rest[0]?.text === "--" || rest[0]?.text === "-") rest = rest.slice(1);

  const start = rest.findIndex(({ text }) => !/^\w+=/.test(text));
  if (start < 0 && !script) return undefined;
  const command = start < 0 ? [] : rest.slice(start);
  return { name, wrapper, flags, assignments: rest.slice(0, Math.max(start, 0)), command, script };
}
