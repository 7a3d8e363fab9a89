import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  changedFilesMatching,
  checkoutDirOf,
  FILE_TOOLS,
  type FileChange,
  fileChanges,
  isWithin,
  PROTECTED_FILES,
  resolvePath,
  SHELL_TOOLS,
  type ShellCommand,
  shellCommands,
  slashed,
  spareCopies,
  type ToolCall,
  type TouchedPath,
} from "@kit/effects";
import { ask, block, defineHook, deny, type HookContext, option, warn } from "@kit/runtime";

/** Variables that are known to name a log, or a file that CI reads back. */
const LOG_VARIABLE =
  /\/\$\{?(?:BASH_ENV|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|(?:\w+_)?(?:LOG|TE?MP|PID)(?:_?FILE|_PATH)?)(?:\}|:[-?][^}]*\})?$/i;
const STARTS_KIT = ["npx", "npm", "pnpm", "pnpx", "yarn", "bun", "bunx", "node"];
/** Programs that can give `kit allow-once` the terminal that it needs. */
const MAKES_TERMINALS = /^(?:expect|unbuffer|tmux|screen|socat|ssh|osascript|python[\d.]*)$/;
const DONE = { create: "created", edit: "rewritten", delete: "deleted", mode: "mode changed" };
/** The search stops here, since a few files are reason enough. */
const limit = 100;

type Context = HookContext<{ patterns: readonly string[] }>;
/** The files that a call was judged for before it ran. It can only have run if that was accepted. */
type Judged = string[] | "all";

export default defineHook({
  description: "Stop changes to secrets (options.patterns), ask before hooks or settings change, and report a script's",
  on: ["PreToolUse", "PreSkillShellCommand", "PostToolUse"],
  tools: [...FILE_TOOLS, ...SHELL_TOOLS],
  watches: { patterns: PROTECTED_FILES },
  accepts: { patterns: option.strings(PROTECTED_FILES.slice()) },
  run(event, context) {
    if (event.hook_event_name === "PostToolUse") return report(event, context);
    const judged: string[] = [];
    const verdict = judge(event, context, judged);
    if (verdict || judged.length > 0)
      context.store.set(keyOf(event), (verdict && judged.length === 0 ? "all" : judged) satisfies Judged);
    return verdict;
  },
});

/** Before a call. Adds to `judged` the files that it objects to or lets go. */
function judge(event: ToolCall, context: Context, judged: string[]) {
  const { projectDir, options, shellTakesInput } = context;
  const isSpare = spareCopies(projectDir);
  // A secret's copy may go with its folder. What the user's own patterns name may not.
  const except = (file: TouchedPath) => {
    const own = options.patterns.filter((pattern) => pattern.startsWith("!") || !PROTECTED_FILES.includes(pattern));
    const change: FileChange = { kind: "delete", path: file.path };
    const mayGo = changedFilesMatching([change], own, projectDir, { everywhere: true }).length === 0 && isSpare(file);
    if (mayGo) judged.push(file.path);
    return mayGo;
  };
  const protectedIn = (changes: FileChange[]) =>
    changedFilesMatching(changes, options.patterns, projectDir, { everywhere: true, except, limit });
  const changes = fileChanges(event);
  const hit = protectedIn(changes);
  const controls = changes.length > 0 && hit.length === 0 ? hookSettingsIn(changes, context) : [];
  judged.push(...hit, ...controls);
  if (hit.length > 0) return deny(`Protected: ${some(hit)}. Leave it as it is, or ask the user to make the change.`);
  if (controls.length > 0) return ask(`This changes hooks or settings: ${some(controls)}.`);
  const commands = shellCommands(event);
  if (commands.some(undoes)) return ask("This takes back a turn's changes, which is for the user to decide.");
  if (touchesCheckpoints(changes, commands))
    return ask("This touches kit's checkpoints, which hold copies of secrets.");
  if (commands.some(changesHooks)) return ask("This changes which of kit's hooks run.");
  if (commands.some(allowsOnce)) return ask("This lets a denied call through, which is for the user to decide.");
  if (commands.some((command) => stopsPlugin(command, context)))
    return ask("This switches a plugin off, with any hooks that it has.");
  if (shellTakesInput && commands.some(({ interactive }) => interactive))
    return ask("This starts a shell whose input cannot be checked. Run each command by itself.");

  const unnamed = changes.flatMap(({ unknown, path }) => (unknown === "name" && !LOG_VARIABLE.test(path) ? path : []));
  if (unnamed.length > 0) return ask(`It cannot be told whether ${some(unnamed)} is a protected file. Name the file.`);
  const unreadable = commands.filter((command) => command.unknown).flatMap(({ name, args }) => [name.text, ...args]);
  if (commands.some(({ unknown }) => unknown === "syntax"))
    unreadable.push(JSON.stringify(event.tool_input).replaceAll("\\n", " "));
  if (unreadable.length === 0) return undefined;
  const mentioned = unreadable.join(" ").match(/[\w./-]+/g) ?? [];
  const risked = protectedIn(
    [...new Set(mentioned)].map((word) => ({ kind: "edit", path: resolvePath(projectDir, word) })),
  );
  return risked.length > 0
    ? ask(`It cannot be told what this does to ${some(risked)}, which is protected.`)
    : undefined;
}

/** After a call: what it changed without its text saying so. */
function report(event: ToolCall, context: Context) {
  const { projectDir, options } = context;
  const seen = context.changes.map((change) => ({ ...change, path: slashed(change.path) }));
  // To the matcher a deletion is of the path itself, so no link is followed.
  const changes = seen.map(({ path }): FileChange => ({ kind: "delete", path }));
  const hit = changedFilesMatching(changes, options.patterns, projectDir, { everywhere: true });
  // kit's own commands keep its files in step, and those that change which hooks run were asked about.
  const controls = shellCommands(event).some((command) => kitArgs(command).length > 0)
    ? []
    : hookSettingsIn(changes, context);
  if (hit.length + controls.length === 0) return undefined;
  const judged = (context.store.get(keyOf(event)) ?? []) as Judged;
  if (judged === "all") return undefined;

  const isJudged = (path: string) => judged.some((one) => isWithin(path, one));
  const found = seen.filter(({ path }) => (hit.includes(path) || controls.includes(path)) && !isJudged(path));
  if (found.length === 0) return undefined;
  const who = found.some(({ uncertain }) => uncertain) ? "This call, or one that ran beside it," : "This call";
  const files = some(found.map(({ path, kind }) => `${path} (${DONE[kind]})`));
  const what = `${who} changed ${found.some(({ path }) => hit.includes(path)) ? "protected files" : "hooks or settings"}: ${files}.`;
  const canUndo = found.some(({ undo }) => undo === "kept");
  return [
    block(
      `${what} Tell the user now, and do not change them again.${canUndo ? " The user can restore them with kit undo." : ""}`,
    ),
    warn(`kit: ${what}${canUndo ? " To take the turn back, run: kit undo" : ""}`),
  ];
}

/** Not every client gives a call an id. Its input is hashed, since that may hold a secret. */
function keyOf({ tool_use_id: id, tool_input: input }: ToolCall): string {
  if (typeof id === "string") return id;
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(JSON.stringify(input)).digest("base64");
}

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
  const words = [name.text, ...args].map(slashed);
  const isKit = (word: string) => word.includes("kit") && /(?:^|\/)kit(?:@[^/]*|\.cmd|\.ps1)?$|@kit\/cli/.test(word);
  const at = words.findIndex((word) => isKit(word) || word.endsWith("/dist/bin.js"));
  return at < 0 || (at > 0 && !STARTS_KIT.includes(program)) ? [] : words.slice(at + 1).filter((word) => word !== "--");
}

function allowsOnce(command: ShellCommand): boolean {
  const { program = "", args } = command;
  if (!args.some((word) => word.includes("allow-once"))) return false;
  if (args.includes("--help") || args.includes("--dry-run")) return false;
  return kitArgs(command)[0] === "allow-once" || command.unknown !== undefined || MAKES_TERMINALS.test(program);
}

function undoes(command: ShellCommand): boolean {
  const [name, ...rest] = kitArgs(command);
  return name === "undo" && !rest.some((word) => ["--help", "-h", "--dry-run"].includes(word));
}

function touchesCheckpoints(changes: FileChange[], commands: ShellCommand[]): boolean {
  const { CLAUDE_CONFIG_DIR, HOME, USERPROFILE } = process.env;
  const home = process.platform === "win32" ? USERPROFILE : HOME;
  const store = slashed(`${CLAUDE_CONFIG_DIR || `${home}/.claude`}/kit/checkpoints`);
  const names = (path: string) =>
    path.includes(store) || (/checkpoints/i.test(path) && isWithin(resolvePath("/", path), store));
  const isInside = (path = "") => names(path) || /\$\{?CLAUDE_CONFIG_DIR.*\/kit\/checkpoints/.test(path);
  const removed = changes.flatMap(({ kind, path, from }) => from ?? (kind === "delete" ? path : []));
  return (
    commands.some(({ cwd, args, env }) => [cwd, ...args, ...Object.values(env)].some(isInside)) ||
    changes.some(({ path }) => isInside(path)) ||
    removed.some((path) => isWithin(store, path.replace(/\/\*$/, "")))
  );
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
