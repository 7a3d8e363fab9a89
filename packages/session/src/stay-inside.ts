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
      const roots = folders.map(landing);
      const outside = changes
        .filter((change) => !change.unknown)
        .flatMap(placesOf)
        .find((path) => !roots.some((root) => contains(root, path)));
      if (outside)
        return deny(`${outside} is outside the working folder, ${folders.join(", ")}. Keep changes inside it.`);
      const unknown = changes.find((change) => change.unknown);
      return unknown && ask(`It cannot be told whether ${unknown.path} is inside the working folder. Name the file.`);
    },
  });
}

/** A write goes through a link, whereas deleting or moving one leaves its target alone. */
function placesOf({ kind, path, from }: FileChange): string[] {
  return [kind === "delete" ? entry(path) : landing(path), ...(from ? [entry(from)] : [])];
}

function entry(path: string): string {
  return join(landing(dirname(path)), basename(path));
}

/** Where a write to `path` would end up, though it may not exist yet. Links in a ring throw, which holds the call. */
function landing(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const place = entry(path);
  const dangling = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  return dangling ? landing(resolve(dirname(place), readlinkSync(place))) : place;
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
