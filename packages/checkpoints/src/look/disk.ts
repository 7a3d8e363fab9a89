import {
  type BigIntStats,
  closeSync,
  constants,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
} from "node:fs";
import { attempt, codeOf, isWindows } from "@kit/shared";
import { LIMITS } from "../limits.ts";
import { type Entry, smudged, stampOf } from "../store/git-index.ts";
import { isFolder, type Name, onDisk, parentOf } from "../store/names.ts";
import { hashOf, type Keeper } from "../store/objects.ts";
import { NO_HASH, UNREAD } from "../store/version.ts";

/** git compares times in whole seconds, and some file systems count in twos. A newer file could change unnoticed. */
const SETTLED_MS = 2000;

/** Reads a checkout's files as they are at one time, and never through a link. */
export class Disk {
  readonly #root: string;
  readonly #keeper: Keeper | undefined;
  readonly #folders = new Map<Name, BigIntStats | "denied" | undefined>();
  readonly #now = Date.now();
  #bytes = 0;

  constructor(root: string, keeper?: Keeper) {
    this.#root = root;
    this.#keeper = keeper;
  }

  /** What is at that name, of any type. */
  stat(name: Name): BigIntStats | "denied" | undefined {
    const parent = parentOf(name);
    if (parent && !this.#folders.has(parent)) this.#folders.set(parent, this.stat(parent));
    const above = this.#folders.get(parent);
    if (above === "denied") return above;
    if (parent && !above?.isDirectory()) return undefined;
    try {
      const path = onDisk(this.#root, name);
      const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
      return isWindows && stats && !stats.isSymbolicLink() && isRespelled(path, name) ? undefined : stats;
    } catch (error) {
      return codeOf(error) === "ENOTDIR" ? undefined : "denied";
    }
  }

  /** Undefined if no such file, link or folder is there. `known` is given back if it still holds, or nothing can be told. */
  entry(name: Name, known?: Entry, stats: ReturnType<Disk["stat"]> = this.stat(name)): Entry | undefined {
    if (stats === "denied") return known;
    if (!stats || !(isFolder(name) ? stats.isDirectory() : stats.isFile() || stats.isSymbolicLink())) return undefined;
    const mode = Number(stats.mode);
    if (isFolder(name)) return known?.mode === mode ? known : { mode, hash: NO_HASH, stamp: Buffer.alloc(0) };
    const stamp = stampOf(stats);
    if (known?.stamp.equals(stamp)) return known;

    const content = this.#read(name, stats);
    if (content === undefined) return undefined;
    if (typeof content === "string")
      return { mode, stamp, hash: (content + hashOf(Buffer.from(`${stats.size} ${stats.mtimeNs}`))).slice(0, 40) };
    const hash = hashOf(content);
    if (hash !== known?.hash) this.#keeper?.add(hash, content);
    const saved = this.#now - Number(stats.ctimeMs) < SETTLED_MS ? smudged(stamp) : stamp;
    // The same entry spares a rewrite of the index.
    return hash === known?.hash && known.stamp.equals(saved) ? known : { mode, hash, stamp: saved };
  }

  /** The content, or the prefix that says why it was not read. */
  #read(name: Name, stats: BigIntStats): Buffer | string | undefined {
    const [path, size] = [onDisk(this.#root, name), Number(stats.size)];
    if (size > LIMITS.fileBytes || this.#bytes + size > LIMITS.lookBytes) return UNREAD.large;
    this.#bytes += size;
    let file: number | undefined;
    try {
      if (stats.isSymbolicLink()) return readlinkSync(path, "buffer");
      // It may have become a link or a pipe since.
      file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
      return readFileSync(file);
    } catch (error) {
      return codeOf(error) === "ENOENT" ? undefined : UNREAD.unreadable;
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }
}

/** Windows still finds a file by its old name after a rename that changed only letter case. */
function isRespelled(path: Buffer, name: Name): boolean {
  const own = name.slice(parentOf(name).length).replace(/\/$/, "");
  return own !== "" && attempt(() => realpathSync.native(path, "latin1"))?.endsWith(own) === false;
}
