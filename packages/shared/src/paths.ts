import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { checkoutRoot, folded, fullPath, hasGitFolder, mainCheckout, slashed } from "@kit/effects/checkout";
import type { Scope } from "@kit/types/config";
import { ancestors } from "./files.ts";
import { isWindows } from "./platform/system.ts";

export { folded, fullPath, isWithin, slashed } from "@kit/effects/checkout";

export function homeDir(env: NodeJS.ProcessEnv = process.env): string {
  // `os.homedir()` would give an empty HOME back, where the clients ask the system.
  return slashed((isWindows ? env.USERPROFILE : env.HOME) || process.getBuiltinModule("node:os").userInfo().homedir);
}

/** {@link userDir} for a process with these variables. It may be relative to that process's folder. */
export function userDirIn(env: NodeJS.ProcessEnv = process.env): string {
  return env.CLAUDE_CONFIG_DIR || `${homeDir(env)}/.claude`;
}

let lastUserDir = { given: "", resolved: "" };

/** Claude Code's folder for this user, which also holds kit's. */
export function userDir(): string {
  const given = userDirIn();
  // Remembered, because every hook asks and `resolve` is slow in a process that has just started.
  if (given !== lastUserDir.given) lastUserDir = { given, resolved: fullPath(given) };
  return lastUserDir.resolved;
}

/** A path in kit's private folder for logs, caches and counts. */
export function kitHome(...parts: string[]): string {
  return [userDir(), "kit", ...parts].join("/");
}

export function configPath(scope: Scope, projectDir: string): string {
  if (scope === "user") return `${userDir()}/kit.json`;
  return `${projectDir}/.claude/${scope === "local" ? "kit.local.json" : "kit.json"}`;
}

/** The local config that applies. git ignores it, so a worktree without one of its own goes by the main checkout's. */
export function localConfigPath(projectDir: string): string {
  const own = configPath("local", projectDir);
  const main = existsSync(own) ? undefined : inMainCheckout(projectDir);
  return main === undefined ? own : configPath("local", main);
}

/** For a path in a linked worktree, the same path in the main checkout. */
export function inMainCheckout(path: string): string | undefined {
  const root = checkoutRoot(path);
  const main = root === undefined || hasGitFolder(root) ? undefined : mainCheckout(root);
  return main && main + slashed(path).slice(root?.length);
}

/** The folder and those above it, up to the root of its git checkout if it is in one. */
export function withinCheckout(folder: string): { folders: string[]; root?: string } {
  const start = fullPath(folder);
  const folders = ancestors(start);
  const root = checkoutRoot(start);
  return root === undefined ? { folders } : { folders: folders.slice(0, folders.indexOf(root) + 1), root };
}

/** The kit projects that hold a folder, nearest first. Projects nest only inside one git checkout. */
export function enclosingProjects(folder: string): string[] {
  const { folders, root } = withinCheckout(folder);
  const projects = folders.filter(
    (candidate) =>
      (existsSync(configPath("project", candidate)) || existsSync(configPath("local", candidate))) &&
      !isUsersOwn(candidate),
  );
  return root ? projects : projects.slice(0, 1);
}

/** The home folder's `.claude` looks like a project's, but is the user's scope. */
export function isUsersOwn(folder: string): boolean {
  return folded(folder) === folded(fullPath(homeDir())) || folded(`${folder}/.claude`) === folded(userDir());
}

/** The nearest kit project, else the root of the git checkout, else the folder itself. */
export function findProjectDir(folder: string): string {
  const { root } = withinCheckout(folder);
  return enclosingProjects(folder)[0] ?? (root && !isUsersOwn(root) ? root : fullPath(folder));
}

/**
 * The project whose hooks apply in a folder. In a worktree with no config it goes on searching upwards, as kit's
 * entries do.
 */
export function findJudgingProjectDir(folder: string): string {
  const { root } = withinCheckout(folder);
  const looksOn = root !== undefined && enclosingProjects(folder).length === 0 && inMainCheckout(root) !== undefined;
  return (looksOn ? enclosingProjects(dirname(root))[0] : undefined) ?? findProjectDir(folder);
}

/** Makes text from a payload, such as a session's id, fit to be one part of a path. */
export function safeFileName(text: string): string {
  // Most are UUIDs, and a process's first regular expression is slow.
  const isPlain = text.split("").every((letter) => "-0123456789abcdef".includes(letter));
  return (isPlain ? text : text.replaceAll(/[^\w-]/g, "_")).slice(-110);
}
