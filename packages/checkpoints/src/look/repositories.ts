import { existsSync, statSync } from "node:fs";
import { gitFolders } from "@kit/effects/checkout";
import { attempt } from "@kit/shared";
import { askProject, items } from "../store/git.ts";
import type { Held } from "../store/lock.ts";
import { type Name, readable } from "../store/names.ts";
import type { Repository } from "../store/store.ts";

/** A repository in which git has done something since the last look. */
export interface Stirred {
  prefix: Name;
  dir: string;
  gitDir: string;
  was: Repository | undefined;
  now: Repository;
}

/** Brings the state's repositories up to date. It starts git only for one whose refs have moved. */
export function refreshRepositories(held: Held, found: Iterable<Name>): Stirred[] {
  const { root, state } = held;
  return [...new Set(["", ...Object.keys(state.repositories), ...found])].flatMap((prefix) => {
    const dir = `${root}/${readable(prefix)}`;
    const was = state.repositories[prefix];
    if (!existsSync(`${dir}.git`)) {
      delete state.repositories[prefix];
      return [];
    }
    if (prefix === "") state.wasRepository = true;
    const { own, shared } = gitFolders(dir);
    const stat = (file: string) => attempt(() => statSync(file, { throwIfNoEntry: false }));
    const [log, index] = [stat(`${own}/logs/HEAD`), stat(`${own}/index`)];
    const others = [`${own}/HEAD`, `${shared}/refs/stash`, `${shared}/refs/heads`, `${own}/reftable/tables.list`];
    const refsStamp = [log, ...others.map(stat)].map((one) => `${one?.mtimeMs} ${one?.size}`).join();
    if (was?.refsStamp === refsStamp && was.indexTime === (index?.mtimeMs ?? 0)) return [];

    const [head, stash] =
      was?.refsStamp === refsStamp ? [was.head, was.stash] : resolveRefs(held, dir, ["HEAD", "refs/stash"]);
    const sizes = { indexTime: index?.mtimeMs ?? 0, indexSize: index?.size ?? 0, logSize: log?.size ?? 0 };
    const now = (state.repositories[prefix] = { head, stash, refsStamp, ...sizes });
    return { prefix, dir, gitDir: own, was, now };
  });
}

/** The files that a repository tracks. */
export function trackedFiles(held: Held, prefix: Name): Name[] {
  const output = askProject(held, `${held.root}/${readable(prefix)}`, ["ls-files", "-z", "--cached"]);
  return items(output).map((name) => prefix + name);
}

function resolveRefs(held: Held, dir: string, refs: string[]): (string | undefined)[] {
  const output = askProject(held, dir, ["cat-file", "--batch-check=%(objectname)"], `${refs.join("\n")}\n`);
  return output.split("\n").map((line) => /^[\da-f]+$/.exec(line)?.[0]);
}
