import { isAbsolute } from "node:path";
import type { FileChange } from "../file-change.ts";
import { isWindows, join, slashed } from "../paths.ts";
import { resolvePath, startsOf } from "../resolve-path.ts";
import type { FoundPaths, ShellWord } from "../shell/types.ts";
import { findPicks } from "./find-tests.ts";
import { listerOf } from "./listed.ts";

/** Where a word points, as far as that can be known. */
export type Place = Pick<FileChange, "path" | "glob" | "unknown" | "found">;

/** Stands for a working directory that is not known. */
const SOMEWHERE = "/$PWD";

export function escapeGlob(text: string): string {
  return text.replaceAll(/[\\*?[\]{}()!+@|]/g, String.raw`\$&`);
}

/** One place for each folder that the command may run in. */
export function placesOf(word: ShellWord, cwds: readonly string[] | undefined): Place[] {
  if (word.text === "") return [];
  if (word.found && word.parts.length === 1) return foundPlaces(word.found);
  const absolute = isAbsolute(word.text);
  const spelled = word.parts.findLast(({ kind }) => kind !== "unknown");
  const anyName = word.parts.at(-1)?.kind === "unknown" && (!spelled || slashed(spelled.text).endsWith("/"));
  const unknown = anyName ? "name" : !word.known || (!absolute && !cwds) ? "part" : undefined;
  return (startsOf(word.text, cwds) ?? [SOMEWHERE]).map((cwd) => ({
    path: resolvePath(cwd, word.text),
    ...(unknown ? { unknown } : word.glob && { glob: globIn(cwd, word) }),
  }));
}

/** A word's absolute pattern. In a pattern a backslash escapes, so on Windows the escapes are made last. */
function globIn(cwd: string, { parts }: ShellWord): string {
  const pattern = (quote: typeof escapeGlob) =>
    resolvePath(quote(cwd), parts.map(({ kind, text }) => (kind === "glob" ? text : quote(text))).join(""));
  if (!isWindows) return pattern(escapeGlob);
  // No name has a NUL, so one can stand for each escape meanwhile.
  return pattern((text) => escapeGlob(slashed(text)).replaceAll("\\", "\0")).replaceAll("\0", "\\");
}

/** The same, and for a word that a program such as `grep -l` prints, the files that it may list. */
export function listedPlacesOf(word: ShellWord, cwds: readonly string[] | undefined): Place[] {
  const lister = word.found ? undefined : listerOf(word);
  // The names are relative to where they were listed.
  if (!lister || cwds?.join() !== lister.cwd) return placesOf(word, cwds);
  return lister.roots
    .flatMap((root) => listedPlacesOf(root, cwds))
    .map(({ path, glob, unknown, found }): Place => {
      if (unknown) return { path: join(path, "**", "*"), unknown: "name" };
      const root = found?.root ?? glob ?? escapeGlob(path);
      const picks = (file: string, top: string) => (found?.picks(file, top) ?? true) && lister.picks(file, top);
      return {
        path: found ? path : join(path, "**", "*"),
        glob: found ? glob : `${root}/**/*`,
        found: { root, picks },
      };
    });
}

function foundPlaces(found: FoundPaths): Place[] {
  const { roots, command, names, paths } = found;
  // In a -path pattern a star crosses folders. Anything fancier is taken to match every path.
  const byPath = paths.map((path) => {
    const tail = /^(?:\*|\.)?\/?([\w./-]*\*?[\w./-]*)$/.exec(path)?.[1]?.replace(/\/\*$/, "/**") || "*";
    return tail.startsWith(".") ? `*${tail}` : tail;
  });
  const tails = names.length > 0 ? names : byPath.length > 0 ? byPath : ["*"];
  return roots.flatMap((word) =>
    placesOf(word, command.cwd ? [command.cwd] : command.possibleCwds).flatMap((root) =>
      tails.map((tail): Place => {
        const path = join(root.path, "**", tail);
        if (root.unknown) return { path, unknown: tail === "*" ? "name" : "part" };
        const top = root.glob ?? escapeGlob(root.path);
        const picks = (file: string, start: string) => findPicks(found, start, word.glob ? undefined : word.text, file);
        return {
          path,
          glob: `${top}/**/${tail}`,
          found: { root: root.found?.root ?? top, picks: root.found ? () => true : picks },
        };
      }),
    ),
  );
}
