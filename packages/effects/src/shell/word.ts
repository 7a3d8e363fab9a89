import { isAbsolute } from "node:path";
import { resolvePath } from "../resolve-path.ts";
import type { ShellCommand, ShellWord, WordPart } from "./types.ts";

/** Text of which some parts may be unknown. */
export type Value = readonly WordPart[];

/** No system takes a longer path. */
export const MAX_PATH = 4096;

export const literal = (text: string): WordPart => ({ kind: "literal", text });
export const unknownPart = (text: string): WordPart => ({ kind: "unknown", text });
export const isKnown = ({ kind }: WordPart): boolean => kind === "literal" || kind === "glob";
export const textOf = (value: Value): string => value.map(({ text }) => text).join("");
export const valuesOf = (words: readonly ShellWord[]): Value[] => words.map(({ parts }) => parts);

export function toWord(value: Value | string): ShellWord {
  const parts = (typeof value === "string" ? [literal(value)] : value).filter(
    (part) => part.text !== "" || !isKnown(part),
  );
  const glob = parts.some(({ kind }) => kind === "glob");
  const found = parts[0]?.found;
  return { text: textOf(parts), known: parts.every(isKnown), glob, parts, ...(found && { found }) };
}

/** The word without its first characters. */
export function dropStart({ parts }: ShellWord, count: number): ShellWord {
  let left = count;
  return toWord(
    parts.flatMap((part) => {
      const text = part.text.slice(left);
      left = Math.max(0, left - part.text.length);
      return text ? [{ ...part, text }] : [];
    }),
  );
}

export function joinValues(values: readonly Value[], separator: string): Value {
  return values.flatMap((value, index) => (index > 0 ? [literal(separator), ...value] : value));
}

/** Cuts a value where its literal text matches, and drops the empty pieces. */
export function splitValue(value: Value, separator: RegExp): Value[] {
  const pieces: WordPart[][] = [[]];
  for (const part of value) {
    const texts = part.kind === "literal" ? part.text.split(separator) : [part.text];
    for (const [index, text] of texts.entries()) {
      if (index > 0) pieces.push([]);
      if (text) pieces.at(-1)?.push({ ...part, text });
    }
  }
  return pieces.filter((piece) => piece.length > 0);
}

/** Puts `value` wherever the word's literal text has `marker`. */
export function substitute(word: ShellWord, marker: string, value: Value): ShellWord {
  if (!marker || !word.text.includes(marker)) return word;
  const replace = (text: string) => text.split(marker).map((piece) => [literal(piece)]);
  return toWord(
    word.parts.flatMap((part) =>
      part.kind === "literal" ? replace(part.text).flatMap((piece, at) => (at ? [...value, ...piece] : piece)) : part,
    ),
  );
}

/** The commands whose output is in a value. */
export function sourcesOf(value: Value): readonly ShellCommand[] {
  const lists = [...new Set(value.map(({ from }) => from))].filter((from) => from !== undefined);
  // One list is shared, not copied, since any number of words may come from it.
  return lists.length > 1 ? lists.flat() : (lists[0] ?? []);
}

export function resolveWord(word: ShellWord | string, cwd: string | undefined): string | undefined {
  const { text, known } = typeof word === "string" ? { text: word, known: true } : word;
  if (!known || text === "" || (cwd?.length ?? 0) > MAX_PATH) return undefined;
  return cwd ? resolvePath(cwd, text) : isAbsolute(text) ? resolvePath(text) : cwd;
}

/** Whether a word's folder is known. Part of a name may still be unknown, as in `/tmp/log.$$`. */
export function isPlaced({ parts }: ShellWord): boolean {
  return parts.every(({ kind }) => kind !== "unknown");
}
