import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import {
  isWithin,
  quoteCommand,
  readFileText,
  SHELL_TOOLS,
  type ShellCommand,
  shellCommands,
  shellQuote,
  slashed,
  toolCommand,
} from "@kit/effects";
import { defineHook, deny, option } from "@kit/runtime";

const ACTIONS = ["install", "frozen", "add", "remove", "update", "lock", "run"] as const;
type Action = (typeof ACTIONS)[number];

interface Manager {
  language: "js" | "python";
  locks: string;
  /** Its subcommand for each of `ACTIONS`, between commas. */
  spells: string;
  dev: string;
  /** What picks a package of a workspace. */
  member?: string;
  /** Its options that name the folder to work in. */
  folder: string;
}

// prettier-ignore
const MANAGERS: Record<string, Manager> = {
  npm: { language: "js", locks: "package-lock.json npm-shrinkwrap.json", spells: "install,ci,install,uninstall,update,dedupe,run", dev: "-D", member: "-w --workspace", folder: "--prefix -C" },
  pnpm: { language: "js", locks: "pnpm-lock.yaml", spells: "install,install --frozen-lockfile,add,remove,update,dedupe,run", dev: "-D", member: "--filter -F", folder: "--dir -C --prefix" },
  yarn: { language: "js", locks: "yarn.lock", spells: "install,install --frozen-lockfile,add,remove,upgrade,install,run", dev: "-D", member: "workspace", folder: "--cwd" },
  bun: { language: "js", locks: "bun.lock bun.lockb", spells: "install,install --frozen-lockfile,add,remove,update,install,run", dev: "-d", member: "--filter -F", folder: "--cwd" },
  uv: { language: "python", locks: "uv.lock", spells: "sync,sync --locked,add,remove,sync --upgrade,lock,run", dev: "--dev", folder: "--project --directory" },
  poetry: { language: "python", locks: "poetry.lock", spells: "install,install,add,remove,update,lock,run", dev: "--group dev", folder: "--project --directory -C -P" },
  pdm: { language: "python", locks: "pdm.lock", spells: "install,sync,add,remove,update,lock,run", dev: "--dev", folder: "--project -p" },
  pipenv: { language: "python", locks: "Pipfile.lock", spells: "install,sync,install,uninstall,update,lock,run", dev: "--dev", folder: "" },
  pip: { language: "python", locks: "", spells: "", dev: "", folder: "" },
};

/** The subcommands that change what is installed or locked, or run a script. Any other is left alone. */
const VERBS: Partial<Record<Action, string>> = {
  install: "install i in add a sync install-test it",
  frozen: "ci clean-install",
  remove: "remove rm r uninstall un unlink",
  update: "update up upgrade upgrade-interactive",
  lock: "lock dedupe ddp prune shrinkwrap",
  run: "run run-script test start",
};
const VALUED =
  "-r -c -i -G --requirement --constraint --index-url --extra-index-url --group --extras --extra --with --python --registry --tag --omit --loglevel --cache --reporter";
/** With these, nothing in the project changes. */
const ELSEWHERE =
  /^(?:-g|-h|-t|--(?:global|location=global|user|system|target|root|script|dry-run|check|help|version)(?:=.*)?|-v)$/;

export default defineHook({
  description: "Holds the agent to the package manager that the lock file names",
  on: ["PreToolUse", "PreSkillShellCommand"],
  tools: SHELL_TOOLS,
  accepts: { scripts: option.boolean(false) },
  run(event, { options }) {
    const commands = shellCommands(event);
    for (const given of commands) {
      const command = given.program?.startsWith("py") ? toolCommand(given) : given;
      const name = command.program?.startsWith("pip3") ? "pip" : (command.program?.split("@")[0] ?? "");
      const used = Object.hasOwn(MANAGERS, name) ? MANAGERS[name] : undefined;
      const request = used && requestOf(command, name, used);
      if (!request || (request.action === "run" && !(options.scripts && used.language === "js"))) continue;
      const owner = request.folder && ownerOf(request.folder, used.language);
      if (!owner || owner.name === name || (name === "pip" && usesOtherEnvironment(given, commands, owner.file)))
        continue;
      return deny(
        `${quoteCommand(given)} uses ${name}, but ${JSON.stringify(owner.file)} says that this project uses ${owner.name}. Run this instead: ${equivalent(request, owner.name, owner.file)}`,
      );
    }
  },
});

interface Request {
  action: Action;
  names: string[];
  dev: boolean;
  member: string | undefined;
  folder: string | undefined;
}

function requestOf(command: ShellCommand, name: string, used: Manager): Request | undefined {
  const [folders, members] = [used.folder.split(" "), used.member?.split(" ") ?? []];
  const valued = VALUED.split(" ").filter((flag) => used.language === "python" || flag[1] === "-");
  const flags = command.parse([...valued, ...folders, ...members]);
  let words = flags.operands.map(({ text }) => text);
  let member = flags.values(...members)[0]?.text;
  if (words[0] === "workspace") [, member, ...words] = words;
  if (name === "uv" && words[0] === "pip") words.shift();
  if (words[0] === "audit" && words[1] === "fix") words = ["update"];
  // `-v` asks for the version only when there is no subcommand.
  if (command.args.some((arg) => ELSEWHERE.test(arg) && (arg !== "-v" || words.length === 0))) return undefined;
  if (command.args.join(" ").includes("--location global") || (name === "pip" && flags.has("--prefix")))
    return undefined;

  const [verb = name === "yarn" ? "install" : "", ...rest] = words;
  let action = ACTIONS.find((one) => VERBS[one]?.split(" ").includes(verb));
  if (!action || (name === "bun" && action === "run" && /^test$|\.[cm]?[jt]sx?$/.test(words.at(-1) ?? "")))
    return undefined;
  const names = action === "run" && !verb.startsWith("run") ? words : rest.filter((word) => !/^\.(?:$|\[)/.test(word));
  // pip is how the other managers are installed.
  if (
    name === "pip" &&
    names.length > 0 &&
    names.every((word) => /^(?:uv|poetry|pdm|pip(?:env|x)?|setuptools|wheel)(?:$|[=<>~])/.test(word))
  )
    return undefined;
  if (action === "install" && names.length > 0) action = "add";
  if (action === "install" && flags.has("--frozen-lockfile", "--immutable", "--frozen", "--locked")) action = "frozen";

  let folder = command.resolve(flags.values(...folders)[0] ?? ".");
  // A worktree that the line adds will have the files of the checkout that it is added from.
  const added = command.newWorktrees?.find(({ root }) => folder && isWithin(folder, root));
  if (added) folder = added.from + folder?.slice(added.root.length);
  const dev = flags.has("-D", "-d", "--save-dev", "--dev") || flags.values("-G", "--group")[0]?.text === "dev";
  return { action, names, dev, member, folder: folder && existsSync(folder) ? folder : undefined };
}

/** The manager that the nearest folder with a say names, within the checkout. Undefined if its lock files disagree. */
function ownerOf(folder: string, language: Manager["language"]): { name: string; file: string } | undefined {
  const manifest = join(folder, "package.json");
  const declared =
    language === "js" &&
    /"packageManager"\s*:\s*(?:\{[^}]*?"name"\s*:\s*)?"(npm|pnpm|yarn|bun)\b/.exec(readFileText(manifest) ?? "");
  if (declared) return { name: declared[1] as string, file: manifest };
  const found = Object.entries(MANAGERS).flatMap(([name, manager]) => {
    const lock =
      manager.language === language && manager.locks.split(" ").find((one) => one && existsSync(join(folder, one)));
    return lock ? [{ name, file: join(folder, lock) }] : [];
  });
  if (found.length > 0) return found.length === 1 ? found[0] : undefined;
  const parent = dirname(folder);
  const isTop = existsSync(join(folder, ".git")) || parent === folder || parent === slashed(homedir());
  return isTop ? undefined : ownerOf(parent, language);
}

/** Whether pip is that of a virtual environment outside the project, by its path or by what the line activated. */
function usesOtherEnvironment(pip: ShellCommand, commands: ShellCommand[], lock: string): boolean {
  const activation = commands.slice(0, commands.indexOf(pip)).findLast(({ args }) => args[0]?.endsWith("/activate"));
  const path = pip.name.text.includes("/") ? pip.resolve(pip.name) : activation?.resolve(activation.args[0] ?? "");
  return path !== undefined && !isWithin(path, dirname(lock));
}

function asWord(text: string): string {
  return /^[\w@./:=-]+$/.test(text) ? text : shellQuote(text);
}

function equivalent({ action, names, dev, member }: Request, name: string, file: string): string {
  const manager = MANAGERS[name] as Manager;
  let verb = manager.spells.split(",")[ACTIONS.indexOf(action)];
  let targets = names.map(asWord);
  if (verb === "upgrade" && existsSync(join(dirname(file), ".yarnrc.yml")))
    [verb, targets] = ["up", names.length > 0 ? targets : ["'*'"]];
  if (verb === "sync --upgrade" && names.length > 0)
    [verb, targets] = ["sync", targets.map((one) => `--upgrade-package ${one}`)];
  const scope = member && manager.member && `${manager.member.split(" ")[0]} ${asWord(member)}`;
  return [name, scope, verb, dev && action === "add" && manager.dev, ...targets].filter(Boolean).join(" ");
}
