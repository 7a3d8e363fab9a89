import { lstatSync, readFileSync, statSync } from "node:fs";
import { gitFile, gitFolders } from "@kit/effects/checkout";
import { attempt, isWindows } from "@kit/shared";
import { askProject, items } from "../store/git.ts";
import type { Held } from "../store/lock.ts";
import { isFolder, type Name, onDisk, onlyThese } from "../store/names.ts";
import type { Change, Version } from "../store/version.ts";
import type { Stirred } from "./repositories.ts";

/** Each file's blob, with an `x` after it if the file is executable. */
type Tree = Map<Name, string>;

/** The time that any write changes. On Windows, git's ctime is when the file was made. */
const TIME = isWindows ? "mtime" : "ctime";

/** Marks the changes whose content came out of git: from a commit that was not made just now, a stash or a merge. */
export function markCheckedOut(held: Held, repository: Stirred, all: readonly Change[]): void {
  const { prefix, dir, gitDir, was, now } = repository;
  const changes = all.filter(({ name, git }) => name.startsWith(prefix) && !isFolder(name) && !git);
  if (changes.length === 0 || !now.head) return;
  const only = onlyThese(changes.map(({ name }) => name.slice(prefix.length)));
  const ask = (...args: string[]): string => askProject(held, dir, [...args, ...only]);
  const trees = new Map<string | undefined, Tree>([[undefined, new Map()]]);
  const tree = (commit: string | undefined): Tree => {
    if (!trees.has(commit)) trees.set(commit, parseTree(ask("ls-tree", "-r", "-z", commit!)));
    return trees.get(commit)!;
  };

  const made = commitsMade(repository);
  if (!made) return;
  const committed = new Set(
    made.flatMap(([from, to]) =>
      /^0+$/.test(from) ? [...tree(to).keys()] : items(ask("diff-tree", "-r", "-z", "--name-only", from, to)),
    ),
  );
  // A stash keeps its untracked files in a third parent.
  const stashed = (stash: string | undefined): Tree[] => (stash ? [tree(stash), tree(`${stash}^3`)] : []);
  const isFresh = (ref: string): boolean =>
    (attempt(() => statSync(`${gitDir}/${ref}`).mtimeMs) ?? 0) >= held.state.time;
  const [head, oldHead] = [tree(now.head), tree(was?.head)];
  const merged = ["MERGE_HEAD", "AUTO_MERGE"].filter(isFresh).map(tree);
  const sources = [head, ...merged, ...stashed(was?.stash)];
  const putAway = now.stash === was?.stash ? [] : stashed(now.stash);
  const stashes = (): string => gitFile(`${gitFolders(dir).shared}/logs/refs/stash`);
  const popped = was?.stash && was.stash !== now.stash && !stashes().includes(was.stash) ? was.stash : undefined;
  const wasPopped = (name: Name): boolean =>
    stashed(popped).some((one) => one.has(name) && one.get(name) !== tree(`${popped}^`).get(name));
  let staged: Map<Name, string> | undefined;

  for (const change of changes) {
    const { before, after } = change;
    const name = change.name.slice(prefix.length);
    if (committed.has(name)) continue;
    const blobs = sources.flatMap((source) => source.get(name) ?? []);
    // With a filter or changed line endings, a file differs from its blob. git's index says which one it came from.
    const isConverted = (): boolean => {
      if (blobs.length === 0) return false;
      staged ??= parseStaged(ask("ls-files", "-z", "--stage", "--debug"));
      const stats = attempt(() => lstatSync(onDisk(held.root, change.name), { bigint: true }));
      return blobs.some((blob) => staged?.get(name) === `${blob} ${stats?.[`${TIME}Ns`]}`);
    };
    const isFromGit = after
      ? (!before || blobOf(before) !== blobOf(after)) && (blobs.includes(blobOf(after)) || isConverted())
      : [head, ...merged.slice(-1)].some((one) => !one.has(name)) && [oldHead, ...putAway].some((one) => one.has(name));
    if (!isFromGit && wasPopped(name)) change.origin ??= "stash";
    if (!isFromGit) continue;
    const wasClean = !before ? !oldHead.has(name) : blobOf(before) === oldHead.get(name);
    change.git = wasClean ? "clean" : "dirty";
  }
}

/** HEAD before and after each commit since the last look. Undefined if HEAD has moved and no log says how. */
function commitsMade({ gitDir, was, now }: Stirred): [string, string][] | undefined {
  const log = attempt(() => readFileSync(`${gitDir}/logs/HEAD`).toString("latin1", was?.logSize ?? 0)) ?? "";
  if (log === "" && was?.head !== now.head) return undefined;
  return [...log.matchAll(/^(\w+) (\w+) [^\t\n]*\t(?:commit|am)\b/gm)].map(([, from, to]) => [from!, to!]);
}

function blobOf({ hash, mode }: Version): string {
  return hash + ((mode & 0o170100) === 0o100100 ? "x" : "");
}

const blobIn = (mode: string, hash: string): string => hash + (mode === "100755" && !isWindows ? "x" : "");

function parseTree(output: string): Tree {
  const lines = output.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g);
  return new Map([...lines].map(([, mode, hash, name]) => [name!, blobIn(mode!, hash!)]));
}

/** Each staged file's blob, and the time of its last change as git knows it. */
function parseStaged(output: string): Map<Name, string> {
  const lines = [
    ...output.matchAll(new RegExp(String.raw`^(\d+) (\w+) 0\t([^\0]+)\0[^\0]*?${TIME}: (\d+):(\d+)`, "gm")),
  ];
  return new Map(
    lines.map(([, mode, hash, name, s, ns]) => [name!, `${blobIn(mode!, hash!)} ${s}${ns!.padStart(9, "0")}`]),
  );
}
