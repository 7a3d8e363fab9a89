import { accessSync, constants, existsSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, relative } from "node:path";
import { checkoutRoot, mainCheckout } from "@kit/effects/checkout";
import { withinCheckout } from "../paths.ts";
import { isWindows } from "./system.ts";
import { findOnWindows } from "./windows/index.ts";

/** Where a project keeps its own programs, relative to one of its folders. */
const PROGRAM_FOLDERS = ["node_modules/.bin", ".venv/bin", "venv/bin"];

/** The nearest file with one of these names, from a folder up to the root of its git checkout. */
export function findNearest(names: readonly string[], folder: string): string | undefined {
  return withinCheckout(folder)
    .folders.flatMap((ancestor) => names.map((name) => join(ancestor, name)))
    .find((path) => existsSync(path));
}

/**
 * The program installed nearest to a folder, by npm or in a Python virtual environment, or else the one on PATH.
 * It never downloads one.
 */
export function findProgram(name: string, folder?: string): string | undefined {
  return programIn(name, [...(folder === undefined ? [] : programFolders(folder)), ...foldersOnPath()]);
}

/** A relative one is left out, since it would be wherever the agent last went. */
export function foldersOnPath(): string[] {
  return (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
}

/** The first of these folders' programs with this name. */
export function programIn(name: string, folders: readonly string[]): string | undefined {
  return isWindows ? findOnWindows(name, folders) : folders.map((dir) => join(dir, name)).find(isProgram);
}

/** A new worktree has no packages, and borrows its main checkout's. A submodule shares those of the checkout around it. */
function programFolders(folder: string): string[] {
  const { folders, root } = withinCheckout(folder);
  const own = folders.flatMap((ancestor) => PROGRAM_FOLDERS.map((name) => join(ancestor, name)));
  if (root === undefined || !statSync(join(root, ".git")).isFile()) return own;
  const main = mainCheckout(root);
  if (main) return [...own, ...own.map((path) => join(main, relative(root, path)))];
  const isNested = root !== dirname(root) && checkoutRoot(dirname(root)) !== undefined;
  return isNested ? [...own, ...programFolders(dirname(root))] : own;
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
