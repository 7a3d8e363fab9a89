import { list } from "./arguments.ts";
import type { ShellCommand } from "./types.ts";

const DOCKER =
  "-H -c -l -f -p --host --context --config --log-level --file --project-name --project-directory --profile --env-file --ansi --progress";
const KUBECTL =
  "-n -s -v --namespace --context --cluster --user --server --token --kubeconfig --as --as-group --request-timeout";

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
  helm: "-n --namespace --kube-context --kubeconfig",
  aws: "--profile --region --endpoint-url --output --query --color --ca-bundle",
  gcloud: "--project --account --configuration --format --verbosity --impersonate-service-account --region --zone",
  az: "-o --output --subscription --query",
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
 * flags that it must have anywhere. `|` gives alternatives, and `*` stands for any text within a word.
 */
export function matchesCommand(command: ShellCommand, pattern: string, valued: readonly string[] = []): boolean {
  const [program = "", ...rest] = pattern.trim().split(/\s+/);
  if (!command.program || !fits(command.program, program)) return false;
  const given = subcommands(command, valued);
  const [flags, words] = [rest.filter((word) => word[0] === "-"), rest.filter((word) => word[0] !== "-")];
  return (
    words.every((word, at) => fits(given[at], word)) &&
    flags.every((word) => word.split("|").some((flag) => hasOption(command, flag)))
  );
}

/** As `hasFlag`, and also for `-auto-approve` and for a flag with a certain value, such as `--force=true`. */
function hasOption(command: ShellCommand, flag: string): boolean {
  const [name = "", value] = flag.split(/=(.*)/s);
  const { args } = command;
  if (value !== undefined) return args.some((arg, at) => fits(arg === name ? `${arg}=${args[at + 1]}` : arg, flag));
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

function fits(text: string | undefined, pattern: string): boolean {
  if (text === undefined) return false;
  return pattern.split("|").some((one) => {
    const [start = "", ...pieces] = one.split("*");
    const end = pieces.pop();
    if (end === undefined) return text === one;
    let at = text.startsWith(start) ? start.length : -1;
    for (const piece of pieces) at = at < 0 || !text.includes(piece, at) ? -1 : text.indexOf(piece, at) + piece.length;
    return at >= 0 && text.slice(at).endsWith(end);
  });
}

/** The command as it would run, in quotes, short and with no control characters: for the reason of a verdict. */
export function quoteCommand({ name, args, redirects }: ShellCommand): string {
  const writes = redirects.flatMap(({ writes, operator, target }) => (writes ? [operator, target?.text] : []));
  const text = [name.text, ...args, ...writes].join(" ").trim();
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
}
