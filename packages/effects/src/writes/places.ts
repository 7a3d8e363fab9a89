import { isAbsolute, join, resolve } from "node:path";
import type { FileChange } from "../file-change.ts";
import type { FoundPaths, ShellWord } from "../shell/types.ts";

/** Where a word points, as far as that can be known. */
export type Place = Pick<FileChange, "path" | "glob" | "unknown">;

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
  const last = word.parts.at(-1);
  const anyName = last?.kind === "unknown" && /(?:^|\/)$/.test(word.text.slice(0, -last.text.length || undefined));
  const unknown = anyName ? "name" : !word.known || (!absolute && !cwds) ? "part" : undefined;
  const pattern = word.parts.map(({ kind, text }) => (kind === "glob" ? text : escapeGlob(text))).join("");
  return (absolute ? ["/"] : (cwds ?? [SOMEWHERE])).map((cwd) => ({
    path: resolve(cwd, word.text),
    ...(unknown ? { unknown } : word.glob && { glob: resolve(escapeGlob(cwd), pattern) }),
  }));
}

function foundPlaces({ roots, command, names, paths }: FoundPaths): Place[] {
  // In a -path pattern a star crosses folders. Anything fancier is taken to match every path.
  const byPath = paths.map((path) => {
    const tail = /^(?:\*|\.)?\/?([\w./-]*\*?[\w./-]*)$/.exec(path)?.[1]?.replace(/\/\*$/, "/**") || "*";
    return tail.startsWith(".") ? `*${tail}` : tail;
  });
  const tails = names.length > 0 ? names : byPath.length > 0 ? byPath : ["*"];
  return roots
    .flatMap((root) => placesOf(root, command.cwd ? [command.cwd] : command.possibleCwds))
    .flatMap((root) =>
      tails.map((tail): Place => {
        const path = join(root.path, "**", tail);
        if (root.unknown) return { path, unknown: tail === "*" ? "name" : "part" };
        return { path, glob: `${root.glob ?? escapeGlob(root.path)}/**/${tail}` };
      }),
    );
}
