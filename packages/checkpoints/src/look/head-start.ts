// A call waits for its looks, so their slow parts run side by side: git's walk, git's comparison, and kit's own loading.
import { existsSync } from "node:fs";
import { GitIndex } from "../store/git-index.ts";
import type { Held } from "../store/lock.ts";
import type { Name } from "../store/names.ts";
import { hashOf } from "../store/objects.ts";
import { listFilesMeanwhile, newFileArgs, refreshExcludes } from "./rules.ts";

export interface HeadStart {
  index: GitIndex;
  /** The names that are new, or whose times have changed. */
  differing: Name[];
}

/** Undefined if anything is amiss. The look then meets the fault itself, and mends or reports it. */
export async function headStart(held: Held): Promise<HeadStart | undefined> {
  const { root, folder, state } = held;
  if (state.time === 0 || !existsSync(root) || existsSync(`${folder}/refusal`)) return undefined;
  refreshExcludes(held, false);
  const lists = [newFileArgs(held), ["--modified"]].map((args, at) => listFilesMeanwhile(held, args, `listing-${at}`));
  const index = GitIndex.read(`${folder}/index`);
  // Loads node:crypto.
  hashOf(Buffer.alloc(0));
  const [added, modified] = await Promise.all(lists);
  return index && added && modified && { index, differing: [...added, ...modified] };
}
