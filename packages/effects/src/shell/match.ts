import { list } from "./arguments.ts";
import { usualName } from "./program-name.ts";
import type { ShellCommand } from "./types.ts";
import { wrapperTable } from "./wrapper-table.ts";

const DOCKER =
  "-H -c -l -f -p --host --context --config --log-level --file --project-name --project-directory --profile --env-file --ansi --progress";
const KUBECTL =
  "-n -s -v --namespace --context --cluster --user --server --token --kubeconfig --as --as-group --request-timeout --certificate-authority --client-certificate --client-key --cache-dir --v";

/** The options that take a value and may come before a program's subcommand. */
const GLOBAL_OPTIONS: Record<string, string> = {
  git: "-C -c --git-dir --work-tree --namespace --config-env --attr-source",
  docker: DOCKER,
  "docker-compose": DOCKER,
  podman: DOCKER,
  "podman-compose": DOCKER,
  nerdctl: DOCKER,
  kubectl: KUBECTL,
  oc: KUBECTL,
  helm: "-n --namespace --kube-context --kubeconfig --kube-apiserver --kube-token --kube-as-user",
  aws: "--profile --region --endpoint-url --output --query --color --ca-bundle --cli-read-timeout --cli-connect-timeout",
  gcloud:
    "--project --account --configuration --format --verbosity --impersonate-service-account --filter --region --zone",
  az: "-n -g --name --resource-group -o --output --subscription --query",
  gh: "-R --repo --hostname",
  pulumi: "-C -s --cwd --stack",
  npm: "-w -C --workspace --prefix --registry --userconfig --loglevel --cache --otp --tag",
  pnpm: "-C -F --dir --filter --registry --reporter --loglevel",
  yarn: "--cwd --registry",
  bun: "-F --cwd --filter",
  cargo: "-C -Z --config --color",
};

export function globalOptions(program = ""): string[] {
  return Object.hasOwn(GLOBAL_OPTIONS, program) ? list(GLOBAL_OPTIONS[program] as string) : [];
}

/**
 * A command's words without its options: `["delete", "pod", "x"]` for `kubectl -n shop delete pod x`. The global
 * options of common programs are known; `valued` names more that take a value.
 */
export function subcommands(command: ShellCommand, valued: readonly string[] = []): string[] {
  return command.operands([...globalOptions(command.program), ...valued]).map(({ text }) => text);
}

/**
 * Whether a command fits a pattern such as `docker compose down -v|--volumes`: a program, its first subcommands, and
 * flags that it must have anywhere. `|` gives alternatives, `*` stands for any text within a word, `**` for any number
 * of words, and `!--flag` for a flag that it must not have. Variables and wrappers may come first: `CI=1 sudo make`.
 */
export function matchesCommand(command: ShellCommand, pattern: string, valued: readonly string[] = []): boolean {
  const [first = "", ...rest] = pattern.trim().split(/\s+/);
  const [variable, value] = first.split(/=(.*)/s) as [string, string?];
  const matchesFrom = (at: number) => rest.length === at || matchesCommand(command, rest.slice(at).join(" "), valued);
  if (value !== undefined) return fits(command.env[variable], value) && matchesFrom(0);
  for (const wrapper of command.wrappers) {
    const [program, verb] = wrapper.split(" ");
    const isNamed = fits(program, first) && (!verb || rest.length === 0 || fits(verb, rest[0] ?? ""));
    // `docker rm` does not mean an `rm` that Docker runs.
    if (isNamed && (rest.length === 0 || isWrapper(wrapper)) && matchesFrom(verb && rest.length > 0 ? 1 : 0))
      return true;
  }
  const program = usualName(command.program);
  const names = first.includes("/") ? first.replaceAll(/[^|]*\//g, "") : first;
  const plain = program.startsWith("p") ? program.replace(/(?<=^python|^pip)[\d.]+$/, "") : program;
  const cmdlet = cmdletNamed(command, first);
  if (!cmdlet && (!program || ![command.program, program, plain].some((name) => fits(name, names)))) return false;

  const isFlag = (word: string) => word[0] === "-" || word.startsWith("!-");
  const hasAny = (flags: string) =>
    flags
      .split("|")
      .some((flag) => cmdlet?.parameters.some((name) => flag.toLowerCase() === `-${name}`) ?? hasOption(command, flag));
  const words = rest.filter((word) => !isFlag(word));
  return (
    startsWith(command, words, valued) &&
    rest.filter(isFlag).every((word) => (word[0] === "!" ? !hasAny(word.slice(1)) : hasAny(word)))
  );
}

/** PowerShell takes a cmdlet's name in any letter case. Only a name such as `Remove-Item` means one. */
function cmdletNamed({ cmdlet }: ShellCommand, names: string): ShellCommand["cmdlet"] {
  return cmdlet && /^[A-Z]/.test(names) && fits(cmdlet.name, names.toLowerCase()) ? cmdlet : undefined;
}

export function isWrapper(name: string): boolean {
  return name === "xargs" || wrapperTable(undefined)(name) !== undefined;
}

/** Whether the subcommands start with these words. One that follows an unknown option may be that option's value. */
function startsWith(command: ShellCommand, wanted: string[], valued: readonly string[]): boolean {
  const globals = globalOptions(command.program);
  const known = [...globals, ...valued];
  const operands = new Set(command.operands(known));
  // How many of the wanted words each way of reading the command has found so far.
  let readings = new Set([0]);
  for (const [at, word] of command.words.entries()) {
    if (!operands.has(word)) continue;
    const afterOption = /^--?[^=-][^=]*$/.test(command.args[at - 1] ?? "");
    const next = new Set<number>();
    for (const found of readings) {
      const anyWords = wanted[found] === "**";
      const due = anyWords ? found + 1 : found;
      if (due >= wanted.length) return true;
      if (anyWords || (afterOption && (found > 0 || globals.length === 0))) next.add(found);
      if (fits(word.text, wanted[due] ?? "")) next.add(due + 1);
    }
    readings = next;
  }
  return [...readings].some((found) => wanted.slice(found).every((word) => word === "**"));
}

/** As `hasFlag`, and also for `-auto-approve` and for a flag with a certain value, such as `--force=true`. */
function hasOption(command: ShellCommand, flag: string): boolean {
  const [name = "", value] = flag.split(/=(.*)/s);
  const { args } = command;
  if (value !== undefined) {
    const values = command.parse([name]).values(name);
    return values.some(({ text }) => fits(text.replace(/^=/, ""), value)) || args.some((arg) => fits(arg, flag));
  }
  if (args.some((arg) => arg === `${name}=false` || arg === `${name}=none`)) return false;
  if (/^-[^-]./.test(name)) {
    const isCluster =
      /^-[a-z]{2,3}$/i.test(name) &&
      name
        .slice(1)
        .split("")
        .every((one) => command.hasFlag(`-${one}`));
    return isCluster || args.some((arg) => arg.replace(/^--/, "-").split("=", 1)[0] === name);
  }
  return command.hasFlag(name);
}

/** The composition of accents does not count, as in a path. */
function fits(word: string | undefined, pattern: string): boolean {
  if (word === undefined) return false;
  const text = word.normalize();
  return pattern
    .normalize()
    .split("|")
    .some((one) => {
      const [start = "", ...pieces] = one.split("*");
      const end = pieces.pop();
      if (end === undefined) return text === one;
      let at = text.startsWith(start) ? start.length : -1;
      for (const piece of pieces)
        at = at < 0 || !text.includes(piece, at) ? -1 : text.indexOf(piece, at) + piece.length;
      return at >= 0 && text.slice(at).endsWith(end);
    });
}

/** The command as it would run, in quotes, short and with no control characters: for the reason of a verdict. */
export function quoteCommand({ name, args, redirects, written }: ShellCommand): string {
  const writes = redirects.flatMap(({ writes, operator, target }) => (writes ? [operator, target?.text] : []));
  const text = written ?? [name.text, ...args, ...writes].join(" ").trim();
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
}
