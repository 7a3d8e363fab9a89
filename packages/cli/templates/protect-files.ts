import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  changedFilesMatching,
  checkoutDirOf,
  FILE_TOOLS,
  type FileChange,
  fileChanges,
  SHELL_TOOLS,
  type ShellCommand,
  shellCommands,
  spareCopies,
  type TouchedPath,
} from "@kit/effects";
import { ask, defineHook, deny, type HookContext, option } from "@kit/runtime";

const SECRETS = [
  ".env",
  ".env.*",
  "*.pem",
  "*.key",
  "*.p12",
  "*.pfx",
  "*.ppk",
  "id_rsa",
  "id_dsa",
  "id_ecdsa*",
  "id_ed25519*",
];
const NOT_SECRET = ["!.env*.example", "!.env*.sample", "!.env*.template", "!.env*.dist", "!*.pub"];

/** Variables that are known to name a log, or a file that CI reads back. */
const LOG_VARIABLE =
  /\/\$\{?(?:BASH_ENV|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|(?:\w+_)?(?:LOG|TE?MP|PID)(?:_?FILE|_PATH)?)(?:\}|:[-?][^}]*\})?$/i;
const STARTS_KIT = ["npx", "npm", "pnpm", "pnpx", "yarn", "bun", "bunx", "node"];
/** Programs that can give `kit allow-once` the terminal that it needs. */
const MAKES_TERMINALS = /^(?:expect|unbuffer|tmux|screen|socat|ssh|osascript|python[\d.]*)$/;
/** The search stops here, since a few files are reason enough. */
const limit = 100;

export default defineHook({
  description: "Stop changes to secrets (options.patterns), and ask before hooks or settings change",
  on: ["PreToolUse", "PreSkillShellCommand"],
  tools: [...FILE_TOOLS, ...SHELL_TOOLS],
  accepts: { patterns: option.strings([...SECRETS, ...NOT_SECRET]) },
  run(event, context) {
    const { projectDir, options, shellTakesInput } = context;
    const isSpare = spareCopies(projectDir);
    // A secret's copy may go with its folder. What the user's own patterns name may not.
    const except = (file: TouchedPath) => {
      const own = options.patterns.filter((pattern) => !SECRETS.includes(pattern));
      const change: FileChange = { kind: "delete", path: file.path };
      return changedFilesMatching([change], own, projectDir, { everywhere: true }).length === 0 && isSpare(file);
    };
    const protectedIn = (changes: FileChange[]) =>
      changedFilesMatching(changes, options.patterns, projectDir, { everywhere: true, except, limit });
    const changes = fileChanges(event);
    const hit = protectedIn(changes);
    if (hit.length > 0) return deny(`Protected: ${some(hit)}. Leave it as it is, or ask the user to make the change.`);

    const controls = changes.length > 0 ? hookSettingsIn(changes, context) : [];
    if (controls.length > 0) return ask(`This changes hooks or settings: ${some(controls)}.`);
    const commands = shellCommands(event);
    if (commands.some(changesHooks)) return ask("This changes which of kit's hooks run.");
    if (commands.some(allowsOnce)) return ask("This lets a denied call through, which is for the user to decide.");
    if (commands.some((command) => stopsPlugin(command, context)))
      return ask("This switches a plugin off, with any hooks that it has.");
    if (shellTakesInput && commands.some(({ interactive }) => interactive))
      return ask("This starts a shell whose input cannot be checked. Run each command by itself.");

    const unnamed = changes.flatMap(({ unknown, path }) =>
      unknown === "name" && !LOG_VARIABLE.test(path) ? path : [],
    );
    if (unnamed.length > 0)
      return ask(`It cannot be told whether ${some(unnamed)} is a protected file. Name the file.`);
    const unreadable = commands.filter((command) => command.unknown).flatMap(({ name, args }) => [name.text, ...args]);
    if (commands.some(({ unknown }) => unknown === "syntax"))
      unreadable.push(JSON.stringify(event.tool_input).replaceAll("\\n", " "));
    if (unreadable.length === 0) return undefined;
    const mentioned = unreadable.join(" ").match(/[\w./-]+/g) ?? [];
    const risked = protectedIn(
      [...new Set(mentioned)].map((word) => ({ kind: "edit", path: resolve(projectDir, word) })),
    );
    return risked.length > 0
      ? ask(`It cannot be told what this does to ${some(risked)}, which is protected.`)
      : undefined;
  },
});

function hookSettingsIn(changes: FileChange[], { projectDir, hookSettings }: HookContext<unknown>): string[] {
  // A worktree's branch may install other hooks.
  const folders = new Set(changes.map(({ path }) => dirname(path)));
  const checkouts = new Set([projectDir, ...[...folders].map((folder) => checkoutDirOf(folder, projectDir))]);
  const installed = { folder: projectDir, patterns: [...checkouts].flatMap(installedFiles) };
  const pluginDir = process.env.KIT_PLUGIN_DIR;
  const plugin = pluginDir ? [{ folder: pluginDir, patterns: ["/kit", "/hooks", "/.*-plugin"] }] : [];
  const hits = [...hookSettings, installed, ...plugin].flatMap(({ folder, patterns }) =>
    patterns.length > 0 ? changedFilesMatching(changes, patterns, folder, { limit }) : [],
  );
  return [...new Set(hits)];
}

/** Hooks may be installed from anywhere in the project, or from a package. */
function installedFiles(projectDir: string): string[] {
  const configs = ["kit.json", "kit.local.json"].map((name) => join(projectDir, ".claude", name)).filter(existsSync);
  return configs.flatMap((config) =>
    [...readFileSync(config, "utf8").matchAll(/"file":\s*"([^"]+)"/g)].map(([, file = ""]) => {
      const dependency = /(?:^|\/)npm:((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1];
      return dependency ? `**/node_modules/${dependency}/` : `/${file}`;
    }),
  );
}

/** The words after `kit`, however it is started. */
function kitArgs({ name, program = "", args }: ShellCommand): string[] {
  const words = [name.text, ...args];
  const isKit = (word: string) => word.includes("kit") && /(?:^|\/)kit(?:@[^/]*)?$|@kit\/cli/.test(word);
  const at = words.findIndex((word) => isKit(word) || word.endsWith("/dist/bin.js"));
  return at < 0 || (at > 0 && !STARTS_KIT.includes(program)) ? [] : words.slice(at + 1).filter((word) => word !== "--");
}

function allowsOnce(command: ShellCommand): boolean {
  const { program = "", args } = command;
  if (!args.some((word) => word.includes("allow-once"))) return false;
  if (args.includes("--help") || args.includes("--dry-run")) return false;
  return kitArgs(command)[0] === "allow-once" || command.unknown !== undefined || MAKES_TERMINALS.test(program);
}

function changesHooks(shellCommand: ShellCommand): boolean {
  const [command = "", ...rest] = kitArgs(shellCommand);
  return (
    ["disable", "uninstall", "vendor"].includes(command) ||
    (["install", "init"].includes(command) && rest.length > 0 && !rest.includes("--list"))
  );
}

function stopsPlugin({ program, args }: ShellCommand, context: HookContext<unknown>): boolean {
  const at = args.findIndex((word) => word === "plugin" || word === "plugins");
  if (at < 0 || !args.slice(at).some((word) => /^(?:disable|uninstall|remove|rm)$/.test(word))) return false;
  return context.hookSettings.some((one) => program && one.program === program);
}

function some(paths: string[]): string {
  return (
    paths.slice(0, 3).join(", ") +
    (paths.length > 3 ? ` and ${paths.length < limit ? paths.length - 3 : "many"} more` : "")
  );
}
