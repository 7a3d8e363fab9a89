// The files of the last look, in git's index format (version 3), so that one `git ls-files` lists all that differ.
// kit writes it, not `git update-index`, because git's own would not hold permission bits or folders, would read files
// of any size, and would take a second process. Two things are unusual:
// - Each hash has its last byte flipped. git then lists every file whose times changed, even if its content did not.
// - A folder is an entry `<folder>/.git`. With it git walks into the folder, even if that is another repository.
import { type BigIntStats, readFileSync } from "node:fs";
import { attempt, isWindows } from "@kit/shared";
import { isFolder, type Name, parentsOf } from "./names.ts";
import type { Version } from "./version.ts";

const SIGNATURE = "DIRC\0\0\0\x03";
const [HEADER, CHECKSUM] = [12, 20];
/** Where the parts of an entry start. */
const [MTIME, INODE, MODE, HASH, FLAGS, MORE_FLAGS, NAME] = [8, isWindows ? 16 : 20, 24, 40, 60, 62, 64];
const [HAS_MORE_FLAGS, SKIP_WORKTREE, LONG_NAME] = [0x4000, 0x4000, 0xfff];

export interface Entry extends Version {
  /** Times, inode, mode, owner and size, as git compares them. */
  stamp: Buffer;
}

export function stampOf(stats: BigIntStats): Buffer {
  const time = (nanoseconds: bigint): bigint[] => [nanoseconds / 1_000_000_000n, nanoseconds % 1_000_000_000n];
  const { mtimeNs, mode, uid, gid, size } = stats;
  // On Windows git has a file's creation for its ctime, and no inodes. It never compares devices, so the inode goes there.
  const [ctimeNs, dev, ino] = isWindows ? [stats.birthtimeNs, stats.ino, 0n] : [stats.ctimeNs, stats.dev, stats.ino];
  const stamp = Buffer.alloc(HASH);
  [...time(ctimeNs), ...time(mtimeNs), dev, ino, mode, uid, gid, size].forEach((field, at) =>
    stamp.writeUInt32BE(Number(BigInt.asUintN(32, field)), at * 4),
  );
  return stamp;
}

/** A stamp that no file has, so that the next look reads the file again. */
export const smudged = (stamp: Buffer): Buffer => Buffer.from(stamp).fill(0, 0, MTIME);
export const inodeOf = ({ stamp }: Entry): number => stamp.readUInt32BE(INODE);

export class GitIndex {
  readonly bytes: Buffer;
  /** Where each entry starts, and where the last one ends. */
  readonly #starts: Uint32Array;

  /** @throws RangeError if the bytes are not a whole index. */
  constructor(bytes: Buffer = join([], 0), starts: Uint32Array = startsIn(bytes)) {
    this.bytes = bytes;
    this.#starts = starts;
  }

  /** Undefined if the file is missing or damaged. */
  static read(file: string): GitIndex | undefined {
    return attempt(() => new GitIndex(readFileSync(file)));
  }

  get size(): number {
    return this.#starts.length - 1;
  }

  get(name: Name): Entry | undefined {
    const at = this.#find(keyOf(name));
    if (this.#keyAt(at) !== keyOf(name)) return undefined;
    const bytes = this.bytes.subarray(this.#starts[at]);
    const mode = bytes.readUInt32BE(MODE);
    const hash = flipped(Buffer.from(bytes.subarray(HASH, FLAGS))).toString("hex");
    return { mode: isFolder(name) ? (mode & 0o7777) | 0o40000 : mode, hash, stamp: bytes.subarray(0, HASH) };
  }

  /** A folder's own name and all those below it. `""` gives every name. */
  under(folder: Name): Name[] {
    const names: Name[] = [];
    for (let at = this.#find(folder), key; (key = this.#keyAt(at))?.startsWith(folder); at++) names.push(fromKey(key));
    return names;
  }

  /** A copy with these entries set, or removed where there is none. */
  with(updates: ReadonlyMap<Name, Entry | undefined>): GitIndex {
    const parts: Buffer[] = [];
    let [copied, count] = [0, this.size];
    for (const key of [...updates.keys()].map(keyOf).sort()) {
      const [at, entry] = [this.#find(key), updates.get(fromKey(key))];
      if (at > copied) parts.push(this.bytes.subarray(this.#starts[copied], this.#starts[at]));
      copied = this.#keyAt(at) === key ? at + 1 : at;
      count += (entry ? 1 : 0) - (copied - at);
      if (entry) parts.push(encode(key, entry));
    }
    const bytes = join([...parts, this.bytes.subarray(this.#starts[copied], -CHECKSUM)], count);
    const keepsNames = [...updates].every(([name, entry]) => entry && this.get(name));
    const next = new GitIndex(bytes, keepsNames ? this.#starts : startsIn(bytes));
    for (const folder of new Set([...updates.keys()].flatMap((name) => parentsOf(keyOf(name))))) next.#mark(folder);
    return next;
  }

  /** git is told to skip a folder that has entries, since they will tell if it goes. An empty one it lists each time. */
  #mark(folder: Name): void {
    const at = this.#find(keyOf(folder));
    if (this.#keyAt(at) !== keyOf(folder)) return;
    const isEmpty = ![at - 1, at + 1].some((neighbour) => this.#keyAt(neighbour)?.startsWith(folder));
    this.bytes.writeUInt16BE(isEmpty ? 0 : SKIP_WORKTREE, this.#starts[at]! + MORE_FLAGS);
  }

  #keyAt(at: number): string | undefined {
    if (at < 0 || at >= this.size) return undefined;
    const start = this.#starts[at]! + NAME;
    return this.bytes.toString("latin1", start, this.bytes.indexOf(0, start));
  }

  /** The first entry that does not sort before the key. */
  #find(key: string): number {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#keyAt(middle)! < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function startsIn(bytes: Buffer): Uint32Array {
  const count = bytes.readUInt32BE(8);
  if (bytes.toString("latin1", 0, 8) !== SIGNATURE || count > bytes.length) throw new RangeError("Not an index");
  const starts = new Uint32Array(count + 1);
  let at = (starts[0] = HEADER);
  for (let entry = 1; entry <= count; entry++) {
    let length = ((bytes[at + FLAGS]! << 8) | bytes[at + FLAGS + 1]!) & LONG_NAME;
    if (length === LONG_NAME) length = bytes.indexOf(0, at + NAME) - at - NAME;
    starts[entry] = at += (NAME + length + 8) & ~7;
  }
  if (at !== bytes.length - CHECKSUM) throw new RangeError("Not a whole index");
  return starts;
}

const keyOf = (name: Name): string => (isFolder(name) ? `${name}.git` : name);
export const fromKey = (key: string): Name => (key.endsWith("/.git") ? key.slice(0, -4) : key);
const flipped = (hash: Buffer): Buffer => hash.fill(hash[19]! ^ 0xff, 19);

function encode(key: string, { stamp, mode, hash }: Entry): Buffer {
  const bytes = Buffer.alloc((NAME + key.length + 8) & ~7);
  stamp.copy(bytes);
  bytes.writeUInt32BE(isFolder(fromKey(key)) ? (mode & 0o7777) | 0o100000 : mode, MODE);
  flipped(Buffer.from(hash, "hex")).copy(bytes, HASH);
  bytes.writeUInt16BE(HAS_MORE_FLAGS | Math.min(key.length, LONG_NAME), FLAGS);
  bytes.write(key, NAME, "latin1");
  return bytes;
}

/** The checksum stays zero, as with git's `index.skipHash`. */
function join(entries: Buffer[], count: number): Buffer {
  const bytes = Buffer.concat([Buffer.from(`${SIGNATURE}\0\0\0\0`), ...entries, Buffer.alloc(CHECKSUM)]);
  bytes.writeUInt32BE(count, 8);
  return bytes;
}
