// Commands that print a credential without naming the file that keeps it.
import { readFileText } from "../edits/disk.ts";
import { toolPath } from "../edits/tools.ts";
import { list } from "../shell/arguments.ts";
import { remoteCommands } from "../shell/inner-commands.ts";
import { matchesCommand } from "../shell/match.ts";
import type { ShellCommand, ShellWord } from "../shell/types.ts";
import { toWord } from "../shell/word.ts";

/** By program: the usual file, and the commands that show what it holds. A keychain may stand in for the file. */
const REVEALERS: Record<string, string[]> = {
  gh: ["~/.config/gh/hosts.yml", "auth token", "auth status -t|--show-token", "config get oauth_token"],
  glab: ["~/.config/glab-cli/config.yml", "auth status -t|--show-token", "config get token"],
  aws: [
    "~/.aws/credentials",
    "configure get *secret*|*token",
    "configure export-credentials",
    "ecr get-login-password",
    "sts get-session-token",
  ],
  gcloud: ["~/.config/gcloud/access_tokens.db", "auth print-*-token", "auth application-default print-*-token"],
  az: ["~/.azure/msal_token_cache.json", "account get-access-token"],
  kubectl: ["~/.kube/config", "config view --raw|--flatten"],
  fly: ["~/.fly/config.yml", "auth token"],
  heroku: ["~/.netrc", "auth:token"],
  vault: ["~/.vault-token", "print token"],
  git: ["~/.git-credentials", "credential fill"],
  gpg: ["~/.gnupg/secring.gpg", "--export-secret-keys|--export-secret-subkeys"],
  dotenvx: [".env", "get"],
};
const COMPOSE_FILES = "compose.yaml compose.yml docker-compose.yaml docker-compose.yml";
const COMPOSE_QUIET =
  "-q --quiet --services --volumes --images --profiles --networks --hash -o --output --no-interpolate";

/** The files whose content such a command prints. Undefined for any other command. */
export function revealed(command: ShellCommand): ShellWord[] | undefined {
  const { program = "", args } = command;
  if (args.includes("--help")) return undefined;
  // The parser takes whatever follows `dotenv` for a program.
  if (command.wrappers.at(-1) === "dotenv" && /^(?:list|get)$/.test(program)) return [toWord(".env")];
  if (program.startsWith("docker") || program.startsWith("podman"))
    return args.includes("config") ? composeConfig(command) : containerVariables(command);
  const [file = "", ...patterns] = Object.hasOwn(REVEALERS, program) ? (REVEALERS[program] ?? []) : [];
  if (!patterns.some((pattern) => matchesCommand(command, `${program} ${pattern}`, ["-f", "-e"]))) return undefined;
  if (program === "gpg" && command.hasFlag("-o", "--output")) return undefined;
  return [toWord(file[0] === "~" ? toolPath(file, "/") : file)];
}

function containerVariables(command: ShellCommand): ShellWord[] | undefined {
  const files = command.parse(["--env-file"]).values("--env-file");
  const isShown =
    files.length > 0 && remoteCommands(command).some(({ program }) => program === "env" || program === "printenv");
  return isShown ? files : undefined;
}

/** Compose prints its file with the variables filled in. */
function composeConfig(command: ShellCommand): ShellWord[] | undefined {
  const isConfig = matchesCommand(command, "* compose config") || matchesCommand(command, "*-compose config");
  if (!isConfig || !command.cwd || command.hasFlag(...list(COMPOSE_QUIET))) return undefined;
  const parsed = command.parse(list("-f --file --env-file"));
  const given = parsed.values("-f", "--file").map(({ text }) => text);
  const read = (name: string) => readFileText(toolPath(name, command.cwd ?? "")) ?? "";
  const text = (given.length > 0 ? given : list(COMPOSE_FILES)).map(read).join("\n");
  const file = parsed.values("--env-file")[0]?.text ?? ".env";
  const names = read(file).match(/^\w+(?==)/gm) ?? [];
  const isShown = names.some((name) => text.includes("env_file") || new RegExp(`\\$\\{?${name}\\b`).test(text));
  return isShown ? [toWord(file)] : undefined;
}
