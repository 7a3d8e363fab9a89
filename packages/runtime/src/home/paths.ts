import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Scope } from "@kit/types/config";
import { ancestors } from "../files.ts";

export function homeDir(): string {
  return process.env.HOME || process.getBuiltinModule("node:os").homedir();
}

let lastUserDir = { given: "", resolved: "" };

/** Claude Code's folder for this user, which also holds kit's. */
export function userDir(): string {
  const given = process.env.CLAUDE_CONFIG_DIR || `${homeDir()}/.claude`;
  // Asked for once per hook, and tidying a path is slow in code that has not warmed up.
  if (given !== lastUserDir.given) lastUserDir = { given, resolved: resolve(given) };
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

/** The folder and those above it, up to the root of its git checkout if it is in one. */
export function withinCheckout(folder: string): { folders: string[]; root?: string } {
  const folders = ancestors(resolve(folder));
  const top = folders.findIndex((candidate) => existsSync(`${candidate}/.git`));
  return top < 0 ? { folders } : { folders: folders.slice(0, top + 1), root: folders[top] };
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
  return folder === resolve(homeDir()) || `${folder}/.claude` === userDir();
}

/** The nearest kit project, else the root of the git checkout, else the folder itself. */
export function findProjectDir(folder: string): string {
  const { root } = withinCheckout(folder);
  return enclosingProjects(folder)[0] ?? (root && !isUsersOwn(root) ? root : resolve(folder));
}

/** Makes text from a payload, such as a session's id, fit to be one part of a path. */
export function safeFileName(text: string): string {
  return text.replaceAll(/[^\w-]/g, "_").slice(-110);
}

/** Where Claude Code keeps what it remembers of each project, and the user's own MCP servers. */
export function claudeStateFile(): string {
  return resolve(process.env.CLAUDE_CONFIG_DIR || homeDir(), ".claude.json");
}

/** Codex's folder for this user. */
export function codexHome(): string {
  return resolve(process.env.CODEX_HOME || `${homeDir()}/.codex`);
}
