import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import type { ClientProgram } from "@kit/clients/settings";
import { checkoutOf, isProgram, isUsersOwn } from "@kit/shared";
import { wasSetUpHere } from "./stamp.ts";

/**
 * Finds a client on PATH, but never one that came with the project: `npm run` and direnv put a clone's own folders
 * there.
 */
export function findClient(name: string, projectDir: string): ClientProgram | undefined {
  const root = checkoutOf(projectDir).folders.at(-1) ?? projectDir;
  const isInside = (path: string): boolean => !isUsersOwn(root) && `${realpathSync(path)}/`.startsWith(`${root}/`);
  const folders = (process.env.PATH ?? "").split(delimiter).filter((one) => isAbsolute(one) && existsSync(one));
  const isTrusted = (path: string): boolean =>
    !isInside(path) || (wasSetUpHere(join(projectDir, ".claude")) && !isCommitted(realpathSync(path), root));
  const usable = folders.filter(isTrusted);
  const file = usable.map((folder) => join(folder, name)).find((path) => isProgram(path) && isTrusted(path));
  return file === undefined ? undefined : { file, PATH: usable.join(delimiter) };
}

function isCommitted(path: string, root: string): boolean {
  // A repository's own config could name a program as its file monitor.
  const args = ["-c", "core.fsmonitor=false", "--literal-pathspecs", "ls-files", "--error-unmatch", "--", path];
  return spawnSync("git", args, { cwd: root, stdio: "ignore" }).status === 0;
}
