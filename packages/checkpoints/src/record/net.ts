import { join } from "node:path";
import { groupBy, slashed } from "@kit/shared";
import { isFolder, readable } from "../store/names.ts";
import { type Change, isSame, whyUnread } from "../store/version.ts";
import type { CallRecord, ChangedFile } from "../types.ts";
import type { StoredCall } from "./journal.ts";

/** All that a run of changes did to one name. */
export interface NetChange extends Change {
  /** Something else changed it between two of them. */
  interrupted?: boolean;
}

export function netChanges(changes: readonly Change[]): NetChange[] {
  const inOrder = changes.toSorted((a, b) => a.time - b.time);
  const nets = [...groupBy(inOrder, ({ name }) => name).values()].flatMap((all): NetChange[] => {
    // Calls that overlap each have the same step.
    const distinct = all.filter(
      (step, at) => at === 0 || !isSame(step.before, all[at - 1]!.before) || !isSame(step.after, all[at - 1]!.after),
    );
    // An edit after a pull starts from what was pulled.
    const steps = distinct.slice(
      Math.max(
        0,
        distinct.findIndex(({ git }) => git !== "clean"),
      ),
    );
    const [first, last] = [steps[0]!, steps.at(-1)!];
    if (isSame(first.before, last.after)) return [];
    const git = steps.every((step) => step.git) ? first.git : undefined;
    const interrupted = steps.some((step, at) => at > 0 && !isSame(step.before, steps[at - 1]!.after));
    const origin = first.origin ?? steps.find((step) => step.origin === "stash")?.origin;
    return [
      { ...first, after: last.after, git, origin, interrupted, rivals: all.flatMap(({ rivals = [] }) => rivals) },
    ];
  });
  return nets.sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function changedFile(root: string, change: NetChange): ChangedFile {
  const { before, after, origin, from } = change;
  const name = readable(change.name);
  const notKept = origin === "ignored" ? origin : (whyUnread(before) ?? whyUnread(after));
  return {
    path: slashed(join(root, name)),
    name,
    kind: !before ? "create" : !after ? "delete" : before.hash === after.hash ? "mode" : "edit",
    ...(from !== undefined && { from: slashed(join(root, readable(from))) }),
    ...(change.git && { checkedOut: true }),
    ...(change.rivals?.length ? { uncertain: true } : {}),
    ...(notKept && { notKept }),
  };
}

export function toRecord(root: string, { changes, heads: _heads, undoes: _undoes, ...call }: StoredCall): CallRecord {
  const files = call.unfinished ? [] : netChanges(changes).filter(({ name }) => !isFolder(name));
  return { ...call, root, files: files.map((change) => changedFile(root, change)) };
}
