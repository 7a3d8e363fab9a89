import { type FileHandle, open } from "node:fs/promises";

/** A file's content, from start to end. */
export interface ByteSource {
  /** Gives the number of bytes read, which is 0 at the end. */
  read(buffer: Buffer, offset: number, length: number): Promise<number>;
  close(): Promise<void>;
}

/** What a client adds to the name of a transcript that it has compressed with Zstandard. */
export const COMPRESSED = ".zst";

/** Small, because what one read unpacks to is held whole. */
const PACKED_BYTES = 16 * 1024;

/** Opens a file at `start`. A compressed one is unpacked, and can be read only from its beginning. */
export async function openBytes(path: string, start: number): Promise<ByteSource> {
  const file = await open(path);
  let position = start;
  const plain: ByteSource["read"] = async (buffer, offset, length) => {
    const { bytesRead } = await file.read(buffer, offset, length, position);
    position += bytesRead;
    return bytesRead;
  };
  return { read: path.endsWith(COMPRESSED) ? await unpacking(file) : plain, close: () => file.close() };
}

async function unpacking(file: FileHandle): Promise<ByteSource["read"]> {
  // Node 20 has no Zstandard of its own.
  const { Decompress } = await import("fzstd");
  const ready: Uint8Array[] = [];
  const unpacker = new Decompress((block) => {
    if (block.length > 0) ready.push(block);
  });
  let ended = false;
  return async (buffer, offset, length) => {
    while (ready.length === 0 && !ended) {
      const packed = new Uint8Array(PACKED_BYTES);
      const { bytesRead } = await file.read(packed, 0, packed.length);
      ended = bytesRead === 0;
      unpacker.push(packed.subarray(0, bytesRead), ended);
    }
    const block = ready.shift() ?? new Uint8Array();
    if (block.length > length) ready.unshift(block.subarray(length));
    buffer.set(block.subarray(0, length), offset);
    return Math.min(block.length, length);
  };
}
