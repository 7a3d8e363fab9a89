import { LIMITS } from "../limits.ts";
import { readTurns, toCheckpoint, turnNamed } from "../record/turns.ts";
import { git } from "../store/git.ts";
import { isFolder } from "../store/names.ts";
import { objectSizes } from "../store/objects.ts";
import { type Store, storeOf } from "../store/store.ts";
import { type Change, whyUnread } from "../store/version.ts";
import type { FileDiff } from "../types.ts";
import { secretsOf } from "./secrets.ts";

/** What a checkpoint changed in each file. A secret file is named, and its content is left out. */
export function diffCheckpoint(dir: string, id: string): FileDiff[] {
  const store = storeOf(dir, { fromBelow: true });
  const turns = readTurns(store);
  const turn = turnNamed(turns, id);
  const changes = turn.changes.filter(({ name }) => !isFolder(name));
  const sizes = objectSizes(store);
  const secrets = secretsOf(store, turns, sizes);

  const hidden = changes.map((change): FileDiff["hidden"] => {
    const versions = [change.before, change.after].filter((version) => version !== undefined);
    if (secrets.has(change)) return "secret";
    if (versions.some((one) => whyUnread(one) === "large" || (sizes.get(one.hash)?.size ?? 0) > LIMITS.diffBytes))
      return "large";
    // A file that was ignored may have had other content, and been ignored for a reason.
    return change.origin !== "ignored" && versions.every(({ hash }) => sizes.has(hash)) ? undefined : "not kept";
  });
  const patches = patchesOf(
    store,
    changes.map((change, at) => (hidden[at] ? undefined : change)),
  );

  return toCheckpoint(store, turn).files.map((file, at) => {
    const { before, after } = changes[at]!;
    const patch = patches.get(at);
    const why = hidden[at] ?? (patch === "binary" ? "binary" : patch && secrets.areIn(patch) ? "secret" : undefined);
    const [was, is] = [before, after].map((one) => one && (one.mode & 0o7777).toString(8).padStart(4, "0"));
    return { ...file, ...(why ? { hidden: why } : { patch }), ...(was && is && was !== is && { modes: [was, is] }) };
  });
}

/** The hunks of each change, by its place in the list. git compares two trees in which the files are numbered so. */
function patchesOf(store: Store, changes: readonly (Change | undefined)[]): Map<number, string> {
  if (!changes.some(Boolean)) return new Map();
  const trees = (["before", "after"] as const).map((side) => {
    const lines = changes.map((change, at) => (change?.[side] ? `100644 blob ${change[side].hash}\t${at}\n` : ""));
    return git(store, ["mktree"], { input: lines.join("") })
      .toString()
      .trim();
  });
  const sections = `\n${git(store, ["diff-tree", "--patch", ...trees]).toString()}`.split("\ndiff --git a/").slice(1);
  return new Map(
    sections.flatMap((section) => {
      const start = section.indexOf("\n@@ ");
      const hunks =
        start < 0 ? section.includes("\nBinary files ") && "binary" : section.slice(start + 1).replace(/\n?$/, "\n");
      // git ends a hunk's heading with an earlier line of the file, cut short, which the test for secrets would miss.
      return hunks ? [[Number.parseInt(section), hunks.replaceAll(/(?<=^|\n)(@@ [^@]+@@)[^\n]*/g, "$1")]] : [];
    }),
  );
}
