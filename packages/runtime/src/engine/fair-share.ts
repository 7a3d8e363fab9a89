import type { TextLimit } from "@kit/clients";

/** Keeps a text in a file, and gives the file's path, or `undefined` if it could not. */
export type SaveText = (text: string) => string | undefined;

/** For the sentences that a client's `encode` adds. */
const RESERVED = 200;
const SEPARATOR = "\n\n";
const CUT = " […]";

/**
 * Shortens texts until together they fit a limit. Each gets an equal share, and what a short one leaves goes to the
 * others. The last then says where the whole of them is.
 */
export function fairShares(texts: readonly string[], { most, unit }: TextLimit, save?: SaveText): string[] {
  const sizeOf = (text: string): number => (unit === "bytes" ? Buffer.byteLength(text) : text.length);
  const whole = texts.join(SEPARATOR);
  if (sizeOf(whole) <= most - RESERVED) return [...texts];

  const file = save?.(whole);
  const notice = `${SEPARATOR}kit: this was too long, and is cut at each${CUT}.${file ? ` All of it is in ${file}` : ""}`;
  let room = most - RESERVED - sizeOf(notice) - texts.length * SEPARATOR.length;
  const shares = [...texts];
  const shortestFirst = texts
    .map((text, index) => ({ text, index, size: sizeOf(text) }))
    .sort((a, b) => a.size - b.size);
  for (const [done, { text, index, size }] of shortestFirst.entries()) {
    const share = Math.floor(room / (texts.length - done));
    shares[index] = size <= share ? text : startOf(text, share - sizeOf(CUT), sizeOf) + CUT;
    room -= sizeOf(shares[index]);
  }
  return shares.with(-1, shares.at(-1) + notice);
}

/** As many whole characters as fit. */
function startOf(text: string, room: number, sizeOf: (text: string) => number): string {
  let start = "";
  for (const character of text) {
    room -= sizeOf(character);
    if (room < 0) break;
    start += character;
  }
  return start;
}
