import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { ancestors, checkoutOf, KitError } from "@kit/shared";
import { type Change, linkTarget } from "./changes.ts";

/** What people edit, and so may keep elsewhere behind a link, as a manager of dotfiles does. */
const PEOPLES = /^\.(?:claude|codex)(?:\/(?:hooks|(?:settings|kit)(?:\.local)?\.json|hooks\.json|config\.toml))?$/;
const LINK_MODE = "120000";

/**
 * Throws if a change would go through a link in the project. A clone can hold a link to any file of the person's, so kit
 * follows only one that stands for a file or folder that people edit, and leaves the checkout only by one made here.
 */
export function refuseLinks(projectDir: string, changes: readonly Pick<Change, "path" | "action">[]): void {
  // Making or removing a link does not follow it.
  const followed = changes.flatMap(({ path, action }) =>
    ancestors(action === "link" || action === "remove" ? dirname(path) : path),
  );
  for (const path of new Set(followed)) {
    const name = relative(projectDir, path);
    const target = /^\.(?:claude|codex)(?:\/|$)/.test(name) ? linkTarget(path) : undefined;
    if (target === undefined || (PEOPLES.test(name) && !isCommittedExit(path, projectDir))) continue;
    throw new KitError(
      "settings",
      `${path} is a link to ${target}, and kit does not write through it, so nothing was changed. Remove the link, or put a copy in its place.`,
    );
  }
}

/** Whether a link leads out of the checkout and is one of its committed files. */
function isCommittedExit(link: string, projectDir: string): boolean {
  const inCheckout = (path: string): boolean =>
    existsSync(path) && `${realpathSync(path)}/`.startsWith(`${checkoutOf(projectDir).folders.at(-1)}/`);
  if (inCheckout(link) || !inCheckout(dirname(link))) return false;
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--stage", "--", basename(link)];
  return spawnSync("git", args, { cwd: dirname(link), encoding: "utf8" }).stdout?.startsWith(LINK_MODE);
}
