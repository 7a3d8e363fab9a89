import { readlinkSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { attempt, gitOutput, inMainCheckout, isUsersOwn, isWithin, slashed, withinCheckout } from "@kit/shared";
import { isKit, PLACES } from "./find-kit.ts";

/**
 * The real folder of the kit that the person installed in the project's `node_modules`, found as the launcher finds it.
 * There is none if it may have come with the clone.
 */
export function projectKit(projectDir: string): string | undefined {
  // A linked worktree borrows the main checkout's kit.
  for (const start of [projectDir, inMainCheckout(projectDir)]) {
    const { folders, root } = start === undefined ? { folders: [] } : withinCheckout(start);
    // Without git nothing tells what was unpacked from what was installed. Nor does a repository of dotfiles.
    if (root === undefined || isUsersOwn(root)) return undefined;
    const found = folders
      .flatMap((folder) => PLACES.map((place) => join(folder, place)))
      .find((place) => attempt(() => isKit(place)));
    if (found) return wasInstalled(found, folders, root) ? realpathSync(found) : undefined;
  }
  return undefined;
}

function wasInstalled(place: string, folders: readonly string[], root: string): boolean {
  const stores = folders.map((folder) => join(folder, "node_modules"));
  // A `file:` or workspace dependency is a link to the clone's own files, or to another link among them.
  const packageDir = place.replace(/(?<=kit-monorepo)[\\/]dist$/, "");
  const target = attempt(() => resolve(realpathSync(dirname(packageDir)), readlinkSync(packageDir))) ?? place;
  const isClones = (path: string): boolean => isWithin(path, root) && !stores.some((store) => isWithin(path, store));
  if ([target, realpathSync(place)].some(isClones)) return false;
  // One tracked file is too many, since kit may import it. Some file systems ignore letter case.
  const paths = stores.map((store) => `:(icase,literal)${slashed(relative(root, store))}`);
  return gitOutput(["ls-files", "--", ...paths], root) === "";
}
