import { checkoutRoot, gitFile, gitFolders } from "../../checkout.ts";
import type { GitCommand } from "../git.ts";
import type { ShellWord } from "../types.ts";

/** Whether the repository around a folder has any of these refs, each given from below `refs/`. */
export function hasRef(cwd: string | undefined, refs: string[]): boolean {
  const root = cwd && checkoutRoot(cwd);
  if (!root) return false;
  const { shared } = gitFolders(root);
  const packed = `${gitFile(`${shared}/packed-refs`)}\n`;
  return refs.some((ref) => packed.includes(` refs/${ref}\n`) || gitFile(`${shared}/refs/${ref}`) !== "");
}

/** Whether forcing a branch to `start`, or else to HEAD, moves one that exists. A new name loses nothing. */
export function resetsBranch(
  { cwd }: GitCommand,
  branch: ShellWord | undefined,
  start: ShellWord | undefined,
): boolean {
  if (!branch || start?.text === branch.text) return false;
  const name = branch.text.replace(/^refs\/heads\//, "");
  // This is how a branch is made to match the remote's, whatever it held.
  if (start?.text === `origin/${name}` || start?.text === `upstream/${name}`) return true;
  if (!branch.known || !cwd) return start !== undefined;
  const root = checkoutRoot(cwd);
  const isCurrent = root && gitFile(`${gitFolders(root).own}/HEAD`) === `ref: refs/heads/${name}`;
  return isCurrent ? start !== undefined && start.text !== "HEAD" : hasRef(cwd, [`heads/${name}`]);
}
