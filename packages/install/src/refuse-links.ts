import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, relative, sep } from "node:path";
import { type Change, linkTarget, SETTINGS } from "@kit/clients/settings";
import { ancestors, checkoutOf, gitOutput, isWithin, KitError } from "@kit/shared";

/** What people edit, and so may keep elsewhere behind a link, as a manager of dotfiles does. */
const EDITABLE = new Set(
  [".claude/hooks", ".claude/kit.json", ".claude/kit.local.json"]
    .concat(SETTINGS.flatMap(({ projectFiles }) => projectFiles))
    .flatMap((file) => ancestors(file).slice(0, -1)),
);
const LINK_MODE = "120000";

/**
 * Throws if a change would be written through a link in the project, since a clone can hold a link to any of the user's
 * files. A link is followed only for what people edit, and never if it is committed and leads out of the checkout.
 */
export function refuseLinks(projectDir: string, changes: readonly Pick<Change, "path" | "action">[]): void {
  // Replacing or removing a link does not follow it.
  const followed = changes.flatMap(({ path, action }) =>
    ancestors(action === "replace" || action === "remove" ? dirname(path) : path),
  );
  for (const path of new Set(followed)) {
    const name = relative(projectDir, path).replaceAll(sep, "/");
    const target = EDITABLE.has(name.split("/")[0] ?? "") ? linkTarget(path) : undefined;
    if (target === undefined || (EDITABLE.has(name) && !isCommittedLinkOut(path, projectDir))) continue;
    throw new KitError(
      "settings",
      `${path} is a link to ${target}, and kit does not write through it, so nothing was changed. Remove the link, or put a copy in its place.`,
      { file: path },
    );
  }
}

/** Whether a link leads out of the checkout and is one of its committed files. */
function isCommittedLinkOut(link: string, projectDir: string): boolean {
  const inCheckout = (path: string): boolean =>
    existsSync(path) && isWithin(realpathSync(path), checkoutOf(projectDir).folders.at(-1) ?? projectDir);
  if (inCheckout(link) || !inCheckout(dirname(link))) return false;
  return gitOutput(["ls-files", "--stage", "--", basename(link)], dirname(link))?.startsWith(LINK_MODE) ?? false;
}
