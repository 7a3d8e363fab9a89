// What the Sessions view shows of checkpoints.
import { type FileDiff, listCheckpoints } from "@kit/checkpoints";
import { shellQuote } from "@kit/effects";
import { checkoutRoot, realPath } from "@kit/effects/checkout";
import type { CheckpointFile, CheckpointPage, CheckpointSummary } from "@kit/inspector";
import { groupBy } from "@kit/shared";
import { patchHunks, type TurnCheckpoint } from "@kit/transcripts";

/** A page ends once it has this many files, lines or characters. One file's diff is cut at as many characters. */
const PAGE = { files: 50, lines: 2000, characters: 200_000 };

/** The state of those checkpoints that still have a file. */
export function summariesOf(checkpoints: readonly TurnCheckpoint[], projectDir: string): CheckpointSummary[] {
  const here = realPath(checkoutRoot(projectDir) ?? projectDir);
  return [...groupBy(checkpoints, ({ root }) => root)].flatMap(([root, own]) => {
    const all = listCheckpoints(root);
    const byId = new Map(all.map((checkpoint) => [checkpoint.id, checkpoint]));
    return own.flatMap(({ id, step }) => {
      const checkpoint = byId.get(id);
      if (!checkpoint) return [];
      const { files, kept, undone = false } = checkpoint;
      const target = undone ? all.find((undo) => undo.undoes === id && !undo.undone)?.id : id;
      const project = root === here ? "" : ` --project ${shellQuote(root)}`;
      const command = kept && target ? `kit undo ${target}${project}` : undefined;
      return { id, root, step, files: files.length, kept, undone, command };
    });
  });
}

export function pageOf(diffs: readonly FileDiff[], from: number): CheckpointPage {
  const files: CheckpointFile[] = [];
  let [lines, characters] = [0, 0];
  for (const { patch = "", kind, ...file } of diffs.slice(from, from + PAGE.files)) {
    if (lines > PAGE.lines || characters > PAGE.characters) break;
    characters += patch.length;
    const hunks = patchHunks(patch.slice(0, PAGE.characters));
    for (const hunk of hunks) lines += hunk.lines.length;
    files.push({ ...file, kind: kind === "mode" ? "edit" : kind, hunks, cut: patch.length > PAGE.characters });
  }
  return { files, left: Math.max(diffs.length - from - files.length, 0) };
}
