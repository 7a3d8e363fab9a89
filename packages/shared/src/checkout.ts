import { mainCheckout } from "@kit/effects/checkout";
import { withinCheckout } from "./paths.ts";

/** The folders that a project's servers and approvals are looked up by. */
export interface Checkout {
  projectDir: string;
  /** From the project's folder up to the root of its git checkout. */
  folders: string[];
  /** The path under which the clients remember the project: that root, or a linked worktree's main checkout. */
  key: string;
}

export function checkoutOf(projectDir: string): Checkout {
  const { folders, root } = withinCheckout(projectDir);
  if (!root) return { projectDir, folders: [projectDir], key: projectDir };
  return { projectDir, folders, key: mainCheckout(root) ?? root };
}
