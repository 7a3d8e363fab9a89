import { existsSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { ClientProgram } from "@kit/clients/settings";
import { checkoutOf, foldersOnPath, gitOutput, isUsersOwn, isWithin, programIn } from "@kit/shared";
import { wasSetUpHere } from "./stamp.ts";

/** Finds a client on PATH, but never one that came with a clone, whose folders `npm run` and direnv put there. */
export function findClient(name: string, projectDir: string): ClientProgram | undefined {
  const root = checkoutOf(projectDir).folders.at(-1) ?? projectDir;
  const isInside = (path: string): boolean => !isUsersOwn(root) && isWithin(realpathSync(path), root);
  const folders = foldersOnPath().filter(existsSync);
  const isCommitted = (path: string): boolean =>
    gitOutput(["--literal-pathspecs", "ls-files", "--error-unmatch", "--", realpathSync(path)], root) !== undefined;
  const isTrusted = (path: string): boolean =>
    !isInside(path) || (wasSetUpHere(join(projectDir, ".claude")) && !isCommitted(path));
  const usable = folders.filter(isTrusted);
  const file = usable.flatMap((folder) => programIn(name, [folder]) ?? []).find(isTrusted);
  return file === undefined ? undefined : { file, PATH: usable.join(delimiter) };
}
