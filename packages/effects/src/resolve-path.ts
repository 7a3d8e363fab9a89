import { isAbsolute, parse, posix, resolve } from "node:path";
import { fullPath, isWindows, slashed } from "./paths.ts";

/**
 * The file that a tool call means by a path, in kit's spelling. It is node:path's `resolve`, and on Windows it also
 * knows Git Bash's `/c/…`, `/tmp` and `/dev/…`, and the other names that Windows takes for one file. `NUL` is `/dev/null`.
 */
export const resolvePath: (...steps: string[]) => string = isWindows ? onWindows : resolve;

/** The folders that a path may start from. An absolute one needs only a root, which on Windows tells the drive. */
export function startsOf(path: string, cwds: readonly string[] | undefined): readonly string[] | undefined {
  if (!isAbsolute(path)) return cwds;
  return isWindows && cwds ? [...new Set(cwds.map((cwd) => parse(cwd).root))] : ["/"];
}

/** The user's home folder, if the environment names it. Git Bash goes by HOME where that is set, as on other systems. */
export function homeFolder(): string | undefined {
  const { HOME, USERPROFILE } = process.env;
  const home = HOME || USERPROFILE;
  return isWindows ? home && resolvePath(home) : HOME;
}

/** `$TMPDIR` as the shell has it, or `/tmp` if it is unset. `os.tmpdir()` would load `node:os` on the hook path. */
export function tempFolder(): string {
  const { TMPDIR, TEMP, TMP } = process.env;
  return isWindows ? fullPath(TEMP || TMP || "/tmp") : (TMPDIR?.replace(/(?<=.)\/$/, "") ?? "/tmp");
}

function onWindows(...steps: string[]): string {
  const last = slashed(steps.at(-1) ?? "");
  if (/(?:^|\/)nul:?$/i.test(last)) return "/dev/null";
  if (/^\/\/[.?]\/(?:PhysicalDrive|Harddisk)/i.test(last)) return `//./${last.slice(4)}`;
  // These are Git Bash's own, and on no drive.
  const start = steps.findLastIndex((step) => /^(?:[\\/]|[a-z]:)/i.test(step));
  if (/^\/(?:dev|proc)(?:\/|$)/.test(steps[start] ?? "")) {
    const path = posix.resolve(...steps.slice(start));
    return /^\/(?:dev|proc)(?:\/|$)/.test(path) ? path : onWindows(path);
  }
  return fullPath(...steps.map((step) => plainNames(mounted(step))));
}

/** Git Bash's names for the drives and the temp folder, and the share through which a machine reaches its own drives. */
function mounted(path: string): string {
  const named = path
    .replace(/^\/(?:cygdrive\/)?([a-z])(?:[\\/]|$)/i, "$1:/")
    .replace(/^\/tmp(?=[\\/]|$)/, () => tempFolder());
  return slashed(named).replace(/^\/\/(?:localhost|127\.0\.0\.1)\/([a-z])\$(?:\/|$)/i, "$1:/");
}

/** Windows drops the dots and spaces that end a name, and `name:stream` is a part of the file `name`. */
function plainNames(path: string): string {
  const drive = /^[a-z]:/i.exec(path)?.[0] ?? "";
  const names = path.slice(drive.length).split("/");
  // In `${name:-default}`, `$env:TEMP` and `[[:alpha:]]`, a colon starts no stream.
  const plain = (name: string) => name.replace(/^([^:$[]+):.*/, "$1").replace(/^(.*[^. ])[. ]+$/, "$1");
  return drive + names.map(plain).join("/");
}
