import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ancestors, readText } from "@kit/runtime/host";

/** The folders that a project's servers and approvals are looked up by. */
export interface Checkout {
  projectDir: string;
  /** From the project's folder up to the root of its git checkout. */
  folders: string[];
  /** The path under which the clients remember the project: that root, or a linked worktree's main checkout. */
  key: string;
}

export function checkoutOf(projectDir: string): Checkout {
  const above = ancestors(projectDir);
  const root = above.find((folder) => existsSync(join(folder, ".git"))) ?? projectDir;
  return { projectDir, folders: above.slice(0, above.indexOf(root) + 1), key: mainCheckout(root) ?? root };
}

function mainCheckout(root: string): string | undefined {
  const pointer = /^gitdir: (.+)/.exec(readText(join(root, ".git")) ?? "")?.[1];
  if (!pointer) return undefined;
  const gitDir = resolve(root, pointer);
  const common = dirname(dirname(gitDir));
  if (basename(common) !== ".git") return undefined;
  // An unpacked archive can claim to be a worktree of a trusted checkout. A real one is named there in return.
  const back = readText(join(gitDir, "gitdir"))?.trim();
  return back && resolve(gitDir, back) === join(root, ".git") ? realpathSync(dirname(common)) : undefined;
}
