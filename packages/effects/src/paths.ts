// kit spells a Windows path `C:/work/app` or `//server/share/app`, which node:fs takes, so that the code that judges
// paths knows one separator. On other systems a backslash is a letter of a name, and these are node:path's own.
import { join as joinNative, relative as relativeNative, resolve, sep } from "node:path";

export const isWindows: boolean = sep === "\\";

/** A path in kit's spelling: on Windows, with forward slashes, a capital drive letter and no `\\?\`. */
export function slashed(path: string): string {
  if (!isWindows) return path;
  return path
    .replaceAll("\\", "/")
    .replace(/^\/\/[?.]\/(?:(UNC\/)|(?=[a-z]:))/i, (_, share) => (share ? "//" : ""))
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

/** node:path's `resolve`, for a path that a program was given. For one that a tool call names, see `resolvePath`. */
export const fullPath = (...steps: string[]): string => slashed(resolve(...steps));
export const join = (...steps: string[]): string => slashed(joinNative(...steps));
/** On Windows letter case does not count, and a path on another drive stays absolute. */
export const relative = (from: string, to: string): string => slashed(relativeNative(from, to));

/** Whether a path is the folder or is in it. Both are absolute, and on Windows may have either slash. */
export function isWithin(path: string, folder: string): boolean {
  const start = folded(folder);
  return `${folded(path)}/`.startsWith(start.endsWith("/") ? start : `${start}/`);
}

/** A path as the system compares it. */
export function folded(path: string): string {
  return isWindows ? slashed(path).toLowerCase() : path;
}
