import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import type { ClientProgram } from "@kit/clients/settings";
import { checkoutOf, gitOutput, isProgram, isUsersOwn } from "@kit/shared";
import { wasSetUpHere } from "./stamp.ts";

/** Finds a client on PATH, but never one that came with a clone, whose folders `npm run` and direnv put there. */
export function findClient(name: string, projectDir: string): ClientProgram | undefined {
  const root = checkoutOf(projectDir).folders.at(-1) ?? projectDir;
  const isInside = (path: string): boolean => !isUsersOwn(root) && `${realpathSync(path)}/`.startsWith(`${root}/`);
  const folders = (process.env.PATH ?? "").split(delimiter).filter((one) => isAbsolute(one) && existsSync(one));
  const isCommitted = (path: string): boolean =>
    gitOutput(["--literal-pathspecs", "ls-files", "--error-unmatch", "--", realpathSync(path)], root) !== undefined;
  const isTrusted = (path: string): boolean =>
    !isInside(path) || (wasSetUpHere(join(projectDir, ".claude")) && !isCommitted(path));
  const usable = folders.filter(isTrusted);
  const file = usable.map((folder) => join(folder, name)).find((path) => isProgram(path) && isTrusted(path));
  return file === undefined ? undefined : { file, PATH: usable.join(delimiter) };
}
