import { existsSync, readdirSync, realpathSync } from "node:fs";
import { isAbsolute } from "node:path";
import { realPath } from "../checkout.ts";
import { isWindows, slashed } from "../paths.ts";
import { resolvePath } from "../resolve-path.ts";
import type { ShellWord } from "../shell/types.ts";

const MAX_MATCHES = 5000;

/**
 * The absolute paths that a word may name, each as written and with its links resolved. Undefined where that is in
 * doubt: `..` after a link, a glob that may match `..` or too much, or a match that a program would take for a flag.
 */
export function namedPaths({ text, known, glob }: ShellWord, cwd: string): string[] | undefined {
  const names = glob ? matchesOf(slashed(text), cwd) : [text];
  // Git Bash starts `/etc` at its own folder, wherever that is.
  if (!known || !names || (isWindows && /^\/(?![a-z]\/)/i.test(text))) return undefined;
  const paths: string[] = [];
  for (const name of new Set([text, ...names])) {
    const written = resolvePath(realPath(cwd), name);
    const real = realPath(written);
    const opened = asOpened(cwd, name);
    if (real !== realPath(resolvePath(cwd, name))) return undefined;
    const isSame = existsSync(opened)
      ? slashed(realpathSync.native(opened)) === real
      : !/[^./]\/\.\.(?:\/|$)/.test(slashed(name));
    if (!isSame) return undefined;
    paths.push(...new Set([written, real]));
  }
  return paths;
}

/** A path with its `..` left for the system to follow. */
function asOpened(cwd: string, name: string): string {
  if (!isAbsolute(name)) return `${cwd}/${name}`;
  return isWindows ? resolvePath(cwd, name) : name;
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
      (/[*?]/.test(part) ? namesIn(asOpened(cwd, start)).filter(matches) : [part]).map((name) => start + name),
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
