import { list } from "./arguments.ts";
import type { ShellOptions, Wrapper } from "./types.ts";

/** Each list is written as one string, and split when the wrapper is met. */
type Entry = { [Key in keyof Wrapper]?: Wrapper[Key] extends readonly string[] | undefined ? string : Wrapper[Key] };

const NPX: Entry = { valued: "-p --package -w --workspace", switches: "-y --yes -q --quiet", script: "-c --call" };
const PNPM: Entry = {
  valued: "-F --filter --package",
  switches: "-r --recursive -w --parallel -s --silent",
  chdir: "-C --dir",
  script: "-c --shell-mode",
};
const YARN: Entry = { valued: "-p --package", switches: "-s --silent -q -A --all", chdir: "--cwd" };
const UV: Entry = {
  valued: "-p --python --with --from --project --package --group --extra --env-file",
  switches: "-q -m --frozen --locked --isolated --all-extras",
  chdir: "--directory",
};
const CONDA: Entry = { valued: "-n --name -p --prefix", chdir: "--cwd" };

const WRAPPERS: Record<string, Entry> = {
  sudo: {
    valued: "-u -g -h -p -C -R -r -t -T -U --user --group --host --prompt --role --type --chroot --close-from",
    switches: "-A -b -E -H -i -k -n -P -S -s --preserve-env --login --shell --non-interactive",
    chdir: "-D --chdir",
    inert: "-l --list -e --edit -v --validate",
  },
  doas: { valued: "-u -C", switches: "-n" },
  pkexec: { valued: "--user" },
  env: {
    valued: "-u -a -P --unset --argv0",
    switches: "-i -v --ignore-environment",
    chdir: "-C --chdir",
    script: "-S --split-string",
  },
  command: { switches: "-p", inert: "-v -V" },
  exec: { valued: "-a", switches: "-c -l" },
  time: { valued: "-f -o --format --output", switches: "-p -v -l" },
  timeout: { valued: "-s -k --signal --kill-after", switches: "-v --foreground --preserve-status", operands: 1 },
  nice: { valued: "-n --adjustment" },
  ionice: { valued: "-c -n --class --classdata" },
  stdbuf: { valued: "-i -o -e --input --output --error" },
  chrt: { operands: 1 },
  taskset: { switches: "-c", operands: 1 },
  repeat: { operands: 1 },
  flock: {
    valued: "-w -E --timeout --wait --conflict-exit-code",
    switches: "-n -s -x",
    operands: 1,
    script: "-c --command",
  },
  caffeinate: { valued: "-t -w", switches: "-d -i -m -s -u" },
  strace: { valued: "-e -o -p -s -u -E -P", switches: "-f -c" },
  watch: { valued: "-n --interval", switches: "-d -t", joins: true },
  xcrun: { valued: "--sdk --toolchain", inert: "-f --find" },
  "sandbox-exec": { valued: "-f -n -p -D" },
  wsl: { valued: "-d -u --distribution --user", switches: "-e --exec", chdir: "--cd" },
  "nix-shell": { valued: "-p -A -I", script: "--run --command" },
  dotenv: { valued: "-e -v" },
  npx: NPX,
  pnpx: NPX,
  bunx: NPX,
  "bun x": NPX,
  "npm exec": NPX,
  "npm x": NPX,
  "pnpm exec": PNPM,
  "pnpm dlx": PNPM,
  "yarn exec": YARN,
  "yarn dlx": YARN,
  "lerna exec": { valued: "--scope --ignore", joins: true },
  uvx: UV,
  "uv run": UV,
  "conda run": CONDA,
  "mamba run": CONDA,
  "micromamba run": CONDA,
  "poetry run": { chdir: "-C --directory" },
  "direnv exec": { operands: 1 },
  "aws-vault exec": { operands: 1 },
  gosu: { operands: 1 },
};

/** Those of whose flags nothing is known. */
const PLAIN =
  ",builtin,nohup,setsid,busybox,chronic,unbuffer,noglob,nocorrect,cross-env,shx,arch,taskpolicy,xvfb-run,corepack," +
  "bundle exec,pipenv run,pipx run,pdm run,hatch run,rye run,pixi run,volta run," +
  "doppler run,dotenvx run,infisical run,op run,railway run,microk8s,k3s," +
  "asdf exec,rbenv exec,pyenv exec,fnm exec,mise exec,mise x,nix develop,nix shell,";

/** Finds a wrapper by program, or by program and subcommand. */
export type WrapperTable = (name: string) => Wrapper | undefined;

function builtIn(name: string): Wrapper | undefined {
  if (!Object.hasOwn(WRAPPERS, name)) return PLAIN.includes(`,${name},`) && !name.includes(",") ? {} : undefined;
  const fields = Object.entries(WRAPPERS[name] ?? {});
  return Object.fromEntries(fields.map(([key, value]) => [key, typeof value === "string" ? list(value) : value]));
}

export function wrapperTable(added: ShellOptions["wrappers"]): WrapperTable {
  if (!added) return builtIn;
  const own = new Map<string, Wrapper>(Array.isArray(added) ? added.map((name) => [name, {}]) : Object.entries(added));
  return (name) => own.get(name) ?? builtIn(name);
}
