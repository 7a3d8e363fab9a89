import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { checkoutOf, isProgram, isUsersOwn } from "@kit/shared";
import { wasSetUpHere } from "../stamp.ts";

/** An installed client, and the PATH to start it with. */
export interface ClientProgram {
  file: string;
  PATH: string;
}

/**
 * Finds a client on PATH, but never one that came with the project: `npm run` and direnv put a clone's own folders
 * there.
 */
export function findClient(name: string, projectDir: string): ClientProgram | undefined {
  const root = checkoutOf(projectDir).folders.at(-1) ?? projectDir;
  const isInside = (path: string): boolean => !isUsersOwn(root) && `${realpathSync(path)}/`.startsWith(`${root}/`);
  const folders = (process.env.PATH ?? "").split(delimiter).filter((one) => isAbsolute(one) && existsSync(one));
  const isUsers = (path: string): boolean =>
    !isInside(path) || (wasSetUpHere(join(projectDir, ".claude")) && !isCommitted(realpathSync(path), root));
  const usable = folders.filter(isUsers);
  const file = usable.map((folder) => join(folder, name)).find((path) => isProgram(path) && isUsers(path));
  return file === undefined ? undefined : { file, PATH: usable.join(delimiter) };
}

function isCommitted(path: string, root: string): boolean {
  // A repository's own config could name a program as its file monitor.
  const args = ["-c", "core.fsmonitor=false", "--literal-pathspecs", "ls-files", "--error-unmatch", "--", path];
  return spawnSync("git", args, { cwd: root, stdio: "ignore" }).status === 0;
}

/** Gives `work` a private, empty folder, and removes it afterwards. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "kit-doctor-")));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
