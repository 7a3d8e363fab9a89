import { MAX_DEPTH, programOf, tooDeep } from "./analysis.ts";
import { list, parseArguments, toArguments } from "./arguments.ts";
import { assignWord } from "./builtins.ts";
import { joinWords } from "./code.ts";
import { globalOptions } from "./match.ts";
import { startAnalysis, topScope } from "./start.ts";
import { run } from "./run.ts";
import { NOWHERE, type State } from "./state.ts";
import type { ShellCommand, ShellWord } from "./types.ts";
import { toWord } from "./word.ts";

const CONTAINER = `-e -u -w -v -p -l -h -m --env --env-file --user --workdir --index --detach-keys --volume --publish --name --network --net --mount --entrypoint --platform --label --hostname --memory --cpus --add-host --link --pull --restart --cap-add --gpus --volumes-from --shm-size --ulimit --device --dns --expose --tmpfs --security-opt --cap-drop --log-driver --network-alias --ipc --pid --runtime --group-add`;
const POD = "-c -f --container --filename --pod-running-timeout";
const CONTAINER_TOOLS = " docker docker-compose podman podman-compose nerdctl ";
/** The subcommand and options with which a host's program is given a line to run. */
const LINE_OPTIONS: Record<string, string> = {
  fly: "ssh -C --command",
  flyctl: "ssh -C --command",
  gcloud: "ssh --command",
  vagrant: "ssh -c --command",
  aws: "execute-command --command",
};
/** A package manager's subcommands that are also the names of programs. */
const OWN_SUBCOMMANDS = " rm install link unlink ls patch test env init ";
export const SSH_OPTIONS = "-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w";

/**
 * The commands that this one runs in a container or on another machine, at any depth: by `docker exec` or `run`, the
 * same of `docker compose` and `podman`, `kubectl exec`, `ssh`, or a host's own way, such as `heroku run`. They get its
 * stdin, and their folder is unknown.
 */
export function remoteCommands(command: ShellCommand): ShellCommand[] {
  const { words, env = [] } = handedOver(command) ?? {};
  if (!words?.length) return [];
  if (command.wrappers.length > MAX_DEPTH) throw tooDeep();
  const text = command.stdin();
  const analysis = startAnalysis(command.args.join(" ").length + (text?.text.length ?? 0), {});
  const empty: State = { place: NOWHERE, variables: new Map() };
  const state = env.reduce((next, word) => assignWord(next, word, true), empty);
  run(analysis, words, [], state, {
    ...topScope(),
    wrappers: [...command.wrappers, command.program ?? ""],
    conditional: command.conditional,
    stdin: text && { value: text.parts, from: command.input },
    stdinReplaced: true,
  });
  return analysis.commands.flatMap((inner) => {
    inner.channels = { ...inner.channels, stdin: inner.channels.stdin ?? command.channels.stdin };
    return [inner, ...remoteCommands(inner)];
  });
}

function handedOver({ program = "", words }: ShellCommand): { words: ShellWord[]; env?: ShellWord[] } | undefined {
  if (program === "ssh") {
    // Options may follow the host too.
    const afterHost = parseArguments(words, list(SSH_OPTIONS), true).operands.slice(1);
    const line = parseArguments(afterHost, list(SSH_OPTIONS), true).operands;
    return inShell(line);
  }
  if (program === "heroku" && words[0]?.text.startsWith("run"))
    return inShell(parseArguments(words.slice(1), list("-a -r -e -s --app --remote --env --size"), true).operands);
  if (Object.hasOwn(LINE_OPTIONS, program)) {
    const [verb, ...options] = list(LINE_OPTIONS[program] as string);
    const line = parseArguments(words, options).values(...options);
    return words.some(({ text }) => text === verb) ? inShell(line) : undefined;
  }
  const isCluster = program === "kubectl" || program === "oc";
  if (!isCluster && !CONTAINER_TOOLS.includes(` ${program} `)) return undefined;
  const globals = globalOptions(program);
  let [verb, ...rest] = parseArguments(words, globals, true).operands;
  if (verb?.text === "compose" || verb?.text === "container")
    [verb, ...rest] = parseArguments(rest, globals, true).operands;
  if (verb?.text !== "exec" && verb?.text !== "run") return undefined;
  if (isCluster) {
    const dashes = rest.findIndex(({ text }) => text === "--");
    if (dashes >= 0) return { words: rest.slice(dashes + 1) };
    return { words: parseArguments(rest, [...globals, ...list(POD)]).operands.slice(1) };
  }
  const flags = parseArguments(rest, list(CONTAINER), true);
  const given = flags.operands.slice(flags.operands[1]?.text === "--" ? 2 : 1);
  return { words: [...flags.values("--entrypoint"), ...given], env: flags.values("-e", "--env") };
}

function inShell(line: ShellWord[]): { words: ShellWord[] } {
  return { words: line.length > 0 ? [toWord("sh"), toWord("-c"), joinWords(line)] : [toWord("sh")] };
}

/**
 * The command as the tool that it may name: `prisma db push` for `pnpm prisma db push`, `yarn run prisma db push` or
 * `npx prisma@6 db push`, `alembic …` for `python -m alembic …`, and `artisan …` for `php artisan …`. A package
 * manager's own subcommand looks the same, so use this only to look for tools by name. Any other command is returned as
 * it is.
 */
export function toolCommand(command: ShellCommand): ShellCommand {
  const { program = "" } = command;
  let words = program.indexOf("@") > 0 || program.endsWith(".exe") ? [command.name, ...command.words] : [];
  if (program.startsWith("python") || ["py", "php", "node", "ruby", "sh", "bash", "sail"].includes(program))
    words = parseArguments(command.words, list("-W -X -d -r --require --import"), true).operands;
  if (program === "npm") {
    const [verb, ...script] = parseArguments(command.words, globalOptions(program)).operands;
    if (verb?.text === "run") words = script;
  }
  if (["pnpm", "yarn", "bun"].includes(program)) {
    words = parseArguments(command.words, globalOptions(program), true).operands;
    if (words[0]?.text === "workspace") words = words.slice(2);
    if (OWN_SUBCOMMANDS.includes(` ${words[0]?.text} `)) return command;
    if (["run", "exec", "dlx", "x"].includes(words[0]?.text ?? ""))
      words = parseArguments(words.slice(1), [], true).operands;
  }
  const [name, ...rest] = words;
  return name
    ? { ...command, name, program: programOf(name)?.replace(/(?<=.)@.*|\.exe$/, ""), ...toArguments(rest) }
    : command;
}
