import { existsSync, readdirSync, realpathSync } from "node:fs";
import { realPath } from "../checkout.ts";
import { resolvePath } from "../resolve-path.ts";
import type { ShellWord } from "../shell/types.ts";

const MAX_MATCHES = 5000;

/**
 * The absolute paths that a word may name, each as written and with its links resolved. Undefined where that is in
 * doubt: `..` after a link, a glob that may match `..` or too much, or a match that a program would take for a flag.
 */
export function namedPaths({ text, known, glob }: ShellWord, cwd: string): string[] | undefined {
  const names = glob ? matchesOf(text, cwd) : [text];
  if (!known || !names) return undefined;
  const paths: string[] = [];
  for (const name of new Set([text, ...names])) {
    const written = resolvePath(realPath(cwd), name);
    const real = realPath(written);
    const opened = name[0] === "/" ? name : `${cwd}/${name}`;
    if (real !== realPath(resolvePath(cwd, name))) return undefined;
    const isSame = existsSync(opened) ? realpathSync.native(opened) === real : !/[^./]\/\.\.(?:\/|$)/.test(name);
    if (!isSame) return undefined;
    paths.push(...new Set([written, real]));
  }
  return paths;
}

function matchesOf(pattern: string, cwd: string): string[] | undefined {
  // Many stars would make the expression slow.
  if (/(?:^|\/)\.[*?]|\[|(?:\*[^*/]*){5}/.test(pattern)) return undefined;
  let found = [""];
  for (const [at, part] of pattern.split("/").entries()) {
    const starts = found.map((start) => (at > 0 ? `${start}/` : start));
    const source = part.replaceAll(/[^\w*?]/g, String.raw`\$&`).replaceAll("*", ".*");
    // A `?` is one character or one byte, by the locale.
    const fits = new RegExp(`^${source.replaceAll(/\?+/g, ".+")}$`, "is");
    const matches = (name: string) => (name[0] !== "." || part[0] === ".") && fits.test(name);
    found = starts.flatMap((start) =>
      (/[*?]/.test(part) ? namesIn(start[0] === "/" ? start : `${cwd}/${start}`).filter(matches) : [part]).map(
        (name) => start + name,
      ),
    );
    if (found.length > MAX_MATCHES) return undefined;
  }
  return found.some((name) => /^[-+]/.test(name)) ? undefined : found;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // The shell could not list it either.
    return [];
  }
}
