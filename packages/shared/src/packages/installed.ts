import { existsSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { realPath } from "@kit/effects/checkout";
import { KitError, messageOf } from "../errors.ts";
import { inMainCheckout, userDir, withinCheckout } from "../paths.ts";
import { findEntry } from "./find-entry.ts";
import { dependsOn, manifestIn, packageCommand } from "./manager.ts";

/** Notes what a result depends on, present or not. */
export interface Watch {
  text(file: string): void;
  /** Where the path leads, which changes when a link on the way is turned. */
  path(path: string): void;
}

/** The parts of `npm:<name>[/<subpath>]`. Throws if it is not that. */
export function parsePackageSource(word: string): { name: string; subpath: string } {
  const [, name, subpath = ""] = /^npm:((?:@\w[\w.-]*\/)?\w[\w.-]*)(?:\/([^\\]*))?$/.exec(word) ?? [];
  if (name && !/(?:^|\/)\.\.?(?:\/|$)/.test(subpath)) return { name, subpath };
  const cure = /^npm:.+@/.test(word)
    ? "Leave the version out: your package.json chooses that."
    : "Write npm:<package> or npm:<package>/<subpath>.";
  throw new KitError("usage", `${JSON.stringify(word)} does not name a package. ${cure}`);
}

/**
 * The file that a hook's source stands for. `<folder>/npm:<package>` is the entry of that package, as the folder has it
 * installed now. Any other source is a file already.
 */
export function entryFile(source: string, watch?: Watch): string {
  const written = source.replaceAll(sep, "/");
  const at = written.lastIndexOf("/npm:");
  if (at < 0 || existsSync(source)) {
    watch?.text(source);
    return source;
  }
  const from = source.slice(0, at);
  const { name, subpath } = parsePackageSource(written.slice(at + 1));
  const folder = findDependency(name, from, watch);
  if (!folder) throw new KitError("hook", `the package ${name} is not installed. ${cureFor(name, from)}`);

  watch?.text(join(folder, "package.json"));
  const has = (path: string): boolean => {
    const file = join(folder, path);
    watch?.path(file);
    return existsSync(file) && statSync(file).isFile();
  };
  try {
    const entry = join(folder, findEntry(manifestIn(folder), subpath, has));
    // The loader itself watches only code.
    watch?.text(entry);
    return entry;
  } catch (error) {
    throw new KitError("hook", `in the package ${name}, kit finds no hook: ${messageOf(error)}`);
  }
}

/** The real folder of a package that is installed in a checkout. A worktree that lacks it borrows the main checkout's. */
export function findDependency(name: string, from: string, watch?: Watch): string | undefined {
  const twin = inMainCheckout(from);
  // The user's folder may lie inside a project, whose code must not run for the user's scope.
  const folders = isUsersHooks(from)
    ? [from]
    : [from, ...(twin ? [twin] : [])].flatMap((start) => withinCheckout(start).folders);
  for (const folder of folders) {
    const candidate = join(folder, "node_modules", name);
    watch?.path(candidate);
    if (existsSync(join(candidate, "package.json"))) return realpathSync(candidate);
    // A package manager makes the folder first.
    if (existsSync(candidate)) watch?.path(join(candidate, "package.json"));
  }
  return undefined;
}

/** How to install packages for the user's scope. */
export function userPackageCure(names: readonly string[]): string {
  return `Run: npm install --prefix ${JSON.stringify(join(userDir(), "hooks"))} ${names.join(" ")}`;
}

function isUsersHooks(folder: string): boolean {
  return realPath(folder) === realPath(join(userDir(), "hooks"));
}

function cureFor(name: string, from: string): string {
  if (isUsersHooks(from)) return `Your own scope never uses a project's packages. ${userPackageCure([name])}`;
  const { folders } = withinCheckout(from);
  if (folders.some((folder) => existsSync(join(folder, ".pnp.cjs"))))
    return "kit cannot read Yarn Plug'n'Play. Set \"nodeLinker: node-modules\" in .yarnrc.yml, and run: yarn install";
  const owner = folders.find((folder) => dependsOn(folder, name));
  return `In ${owner ?? from}, run: ${packageCommand(owner ?? from, owner ? [] : [name])}`;
}
