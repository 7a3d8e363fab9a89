import {
  closeSync,
  type Dirent,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { codeOf, KitError } from "./errors.ts";

/** A file's text without its byte-order mark, or `undefined` if there is no such file. */
export function readText(file: string): string | undefined {
  // Most files asked for on the hook path are absent, and `existsSync` is several times cheaper than catching the
  // error.
  if (!existsSync(file)) return undefined;
  try {
    return withoutBom(readFileSync(file, "utf8"));
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "EISDIR") return undefined;
    throw error;
  }
}

/** Refuses a file in another encoding. Read as UTF-8, its words would silently stop matching. */
export function expectUtf8(file: string, text: string): void {
  const garbled = text.includes("\uFFFD") && !process.getBuiltinModule("node:buffer").isUtf8(readFileSync(file));
  if (garbled || text.includes("\0"))
    throw new KitError("config", `${file} is not UTF-8 text. Save it as UTF-8.`, { file });
}

export function withoutBom(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

/** A folder and those above it, nearest first. */
export function ancestors(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}

/** Runs `write`, first making the file's folder, for this user alone, if that turns out to be needed. */
export function inPrivateFolder<T>(file: string, write: (file: string) => T): T {
  try {
    return write(file);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    return write(file);
  }
}

/** Everything under a folder but folders. Unlike Node's own recursive listing, it never follows a link. */
export function filesUnder(folder: string, skippedNames: readonly string[] = []): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !skippedNames.includes(name))
    .flatMap((child) => (child.isDirectory() ? filesUnder(`${folder}/${child.name}`, skippedNames) : child));
}

/** False for anything else, and for a path that cannot be looked at. */
export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

/** The end of a file, of at most this many bytes. */
export function readTail(path: string, bytes: number): Buffer {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    const tail = Buffer.allocUnsafe(Math.min(size, bytes));
    return tail.subarray(0, readSync(file, tail, 0, tail.length, size - tail.length));
  } finally {
    closeSync(file);
  }
}
