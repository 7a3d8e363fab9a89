import { basename, join } from "node:path";
import { isSecretFile, mayHoldCredential, pathMatcher } from "@kit/effects";
import { LIMITS } from "../limits.ts";
import type { Turn } from "../record/turns.ts";
import { GitIndex } from "../store/git-index.ts";
import { isFolder, type Name, readable } from "../store/names.ts";
import { readObjects } from "../store/objects.ts";
import { readState, type Store } from "../store/store.ts";
import { type Change, hasContent, type Version } from "../store/version.ts";

/** `isSecretFile` judges these by what is on disk now, which says nothing of what they held. */
const SECRET_BY_CONTENT = /^\.(?:npmrc|yarnrc\.yml|envrc)$|\.(?:pem|key)$/i;
/** Shorter lines, such as `DEBUG=1`, turn up anywhere. */
const TELLING_LENGTH = 12;

export interface Secrets {
  /** Whether the file is secret by its name, was moved from one that is, or is a copy of one. */
  has(change: Change): boolean;
  /** Whether a patch repeats a line of a secret file, as that of an edited copy does, or seems to hold a credential. */
  areIn(patch: string): boolean;
}

export function secretsOf(store: Store, turns: readonly Turn[], sizes: Map<string, { size: number }>): Secrets {
  const matchers = Object.keys(readState(store).patterns).map((list) => pathMatcher(JSON.parse(list) as string[]));
  const isNamed = (name: Name): boolean => {
    const text = readable(name);
    if (isFolder(name)) return false;
    return (
      SECRET_BY_CONTENT.test(basename(text)) ||
      isSecretFile(join(store.root, text)) ||
      matchers.some((fits) => fits(text))
    );
  };
  const index = GitIndex.read(`${store.folder}/index`) ?? new GitIndex();
  const changes = turns.flatMap(({ calls }) => calls.flatMap((call) => call.changes)).sort((a, b) => a.time - b.time);
  const names = new Set([...new Set([...index.under(""), ...changes.map(({ name }) => name)])].filter(isNamed));

  const hashes = new Set<string>();
  const isCopy = (version: Version | undefined): boolean => version !== undefined && hashes.has(version.hash);
  const note = (version: Version | undefined): void => {
    if (hasContent(version) && sizes.get(version.hash)?.size !== 0) hashes.add(version.hash);
  };
  for (const name of names) note(index.get(name));
  for (const { name, before, after } of changes) if (names.has(name)) [before, after].forEach(note);
  for (const { name, from, before, after } of changes)
    if ((from !== undefined && names.has(from)) || isCopy(before) || isCopy(after)) names.add(name);

  const small = [...hashes].filter((hash) => (sizes.get(hash)?.size ?? Infinity) <= LIMITS.diffBytes);
  const lines = [...readObjects(store, small).values()].flatMap((content) => content.toString().split("\n"));
  const telling = new Set(
    lines.map((line) => line.trim()).filter((line) => line.length >= TELLING_LENGTH && !line.startsWith("#")),
  );
  // A value may be copied without its name. Only one that looks made up counts, not `development`.
  const values = [
    ...new Set([...telling].flatMap((line) => /[=:]\s*["']?((?=\S*\d)[^\s"']{12,})/.exec(line)?.[1] ?? [])),
  ];
  return {
    has: ({ name }) => names.has(name),
    areIn: (patch) =>
      mayHoldCredential(patch) ||
      patch.split("\n").some((line) => telling.has(line.slice(1).trim())) ||
      values.some((value) => patch.includes(value)),
  };
}
