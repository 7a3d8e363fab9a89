import { existsSync } from "node:fs";
import { git } from "./git.ts";
import { replaceFile, type Store } from "./store.ts";

const BATCH_BYTES = 64 * 2 ** 20;
/** Up to here, a file for each is quicker than starting git to make a pack. */
const FEW = 100;

const header = (content: Buffer): Buffer => Buffer.from(`blob ${content.length}\0`);

export function hashOf(content: Buffer): string {
  return process
    .getBuiltinModule("node:crypto")
    .createHash("sha1")
    .update(header(content))
    .update(content)
    .digest("hex");
}

export interface Keeper {
  add(hash: string, content: Buffer): void;
  flush(): void;
}

/** Puts content among the store's git objects. */
export function keeperOf(store: Store): Keeper {
  const waiting = new Map<string, Buffer>();
  let bytes = 0;
  const flush = (): void => {
    if (waiting.size <= FEW) for (const [hash, content] of waiting) writeLoose(store, hash, content);
    else {
      const parts = [...waiting.values()].flatMap((content) => [
        Buffer.from(`blob\ndata ${content.length}\n`),
        content,
      ]);
      git(store, ["-c", "core.compression=1", "fast-import", "--quiet", "--depth=0"], { input: Buffer.concat(parts) });
    }
    waiting.clear();
    bytes = 0;
  };
  const add = (hash: string, content: Buffer): void => {
    waiting.set(hash, content);
    if ((bytes += content.length) > BATCH_BYTES) flush();
  };
  return { add, flush };
}

function writeLoose({ folder }: Store, hash: string, content: Buffer): void {
  const packed = inZlibFormat(Buffer.concat([header(content), content]));
  // One that is there already may be damaged.
  replaceFile(`${folder}/objects/${hash.slice(0, 2)}/${hash.slice(2)}`, packed);
}

/** A small file is stored uncompressed, since loading node:zlib would add a tenth to the look. */
function inZlibFormat(data: Buffer): Buffer {
  if (data.length > 2 ** 14) return process.getBuiltinModule("node:zlib").deflateSync(data, { level: 1 });
  const block = Buffer.concat([Buffer.from([0x78, 0x01, 0x01, 0, 0, 0, 0]), data, Buffer.alloc(4)]);
  block.writeUInt16LE(data.length, 3);
  block.writeUInt16LE(data.length ^ 0xffff, 5);
  // Adler-32
  let [low, high] = [1, 0];
  for (let at = 0; at < data.length; at++) high += low += data[at]!;
  block.writeUInt32BE((high % 65_521) * 2 ** 16 + (low % 65_521), block.length - 4);
  return block;
}

/** The size of each object that the store has: of its content, and on disk. */
export function objectSizes(store: Store): Map<string, { size: number; disk: number }> {
  if (!existsSync(`${store.folder}/objects`)) return new Map();
  const format = "--batch-check=%(objectname) %(objectsize) %(objectsize:disk)";
  const lines = git(store, ["cat-file", "--batch-all-objects", "--unordered", format]).toString();
  return new Map(
    [...lines.matchAll(/^(\w+) (\d+) (\d+)$/gm)].map(([, hash, size, disk]) => [hash!, { size: +size!, disk: +disk! }]),
  );
}

/** The content of each of these that the store has whole. */
export function readObjects(store: Store, hashes: readonly string[]): Map<string, Buffer> {
  const found = new Map<string, Buffer>();
  let output: Buffer;
  try {
    output = git(store, ["cat-file", "--batch"], { input: hashes.map((hash) => `${hash}\n`).join("") });
  } catch {
    // git stops at a damaged object, which must not cost the others.
    if (hashes.length < 2) return found;
    const half = hashes.length >> 1;
    return new Map([...readObjects(store, hashes.slice(0, half)), ...readObjects(store, hashes.slice(half))]);
  }
  for (let at = 0; at < output.length;) {
    const end = output.indexOf("\n", at);
    const [hash = "", , size] = output.toString("latin1", at, end).split(" ");
    at = end + 1;
    if (size === undefined) continue;
    const content = output.subarray(at, at + Number(size));
    if (hashOf(content) === hash) found.set(hash, content);
    at += content.length + 1;
  }
  return found;
}
