import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { FILE_TOOLS, type FileChange, fileChanges, SHELL_TOOLS } from "@kit/effects";
import { ask, defineHook, deny } from "@kit/runtime";
import type { SessionHook } from "./sdk-hooks.ts";

/** A guard that keeps changes inside `folders`. The client's own limit does not cover a shell command that a rule allows. */
export function stayInside(folders: readonly string[]): SessionHook {
  return defineHook({
    name: "stay-inside",
    on: ["PreToolUse", "PreSkillShellCommand"],
    tools: [...FILE_TOOLS, ...SHELL_TOOLS],
    run(event) {
      const changes = fileChanges(event);
      const roots = folders.map(realPath);
      const outside = changes
        .filter((change) => !change.unknown)
        .flatMap(touchedPaths)
        .find((path) => !roots.some((root) => contains(root, path)));
      if (outside)
        return deny(`${outside} is outside the working folder, ${folders.join(", ")}. Keep changes inside it.`);
      const unknown = changes.find((change) => change.unknown);
      return unknown && ask(`It cannot be told whether ${unknown.path} is inside the working folder. Name the file.`);
    },
  });
}

/** A write goes through a link, whereas deleting or moving one leaves its target alone. */
function touchedPaths({ kind, path, from }: FileChange): string[] {
  return [kind === "delete" ? inRealFolder(path) : realPath(path), ...(from ? [inRealFolder(from)] : [])];
}

/** Follows links in the folders of `path`, but not one that `path` itself names. */
function inRealFolder(path: string): string {
  return join(realPath(dirname(path)), basename(path));
}

/** Where a write to `path` would end up, though it may not exist yet. A loop of links throws, which holds the call. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const place = inRealFolder(path);
  const dangling = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  return dangling ? realPath(resolve(dirname(place), readlinkSync(place))) : place;
}

function contains(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest.split(sep)[0] !== ".." && !isAbsolute(rest);
}
