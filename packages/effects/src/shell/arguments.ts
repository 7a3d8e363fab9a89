import type { Arguments, ParsedArguments, ShellWord } from "./types.ts";
import { dropStart } from "./word.ts";

interface Flag {
  name: string;
  value?: ShellWord | undefined;
}

/** `--rec` stands for `--recursive`, but `--force` is a flag of its own, not short for `--force-with-lease`. */
function spells(given: string, flag: string): boolean {
  return given === flag || (given.length > 2 && flag.startsWith(given) && flag[given.length] !== "-");
}

/** With `inOrder`, flags end at the first operand, as they do for a program that runs another. */
export function parseArguments(
  words: readonly ShellWord[],
  valued: readonly string[] = [],
  inOrder = false,
): ParsedArguments {
  const flags: Flag[] = [];
  const operands: ShellWord[] = [];
  let ended = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as ShellWord;
    const { text } = word;
    if (ended || text[0] !== "-" || text === "-") {
      operands.push(word);
      ended ||= inOrder;
    } else if (text === "--") {
      ended = true;
    } else if (text[1] === "-") {
      const name = text.split("=", 1)[0] as string;
      if (name !== text) flags.push({ name, value: dropStart(word, name.length + 1) });
      else flags.push({ name, value: valued.some((flag) => spells(name, flag)) ? words[++at] : undefined });
    } else {
      // The letters of a variable's name are not flags.
      const unknownAt = word.known ? -1 : text.search(/[$`]/);
      for (let letter = 1; letter < text.length && letter !== unknownAt; letter++) {
        const name = `-${text[letter]}`;
        if (valued.includes(name)) {
          flags.push({ name, value: letter + 1 < text.length ? dropStart(word, letter + 1) : words[++at] });
          break;
        }
        flags.push({ name });
      }
    }
  }

  const named = (wanted: string[]) => {
    const negations = wanted.filter((flag) => flag.startsWith("--")).map((flag) => `--no-${flag.slice(2)}`);
    const cancelled = flags.findLastIndex(({ name }) => negations.includes(name) && !wanted.includes(name));
    return flags.slice(cancelled + 1).filter(({ name }) => wanted.some((flag) => spells(name, flag)));
  };
  return {
    operands,
    has: (...wanted) => named(wanted).length > 0,
    values: (...wanted) => named(wanted).flatMap(({ value }) => value ?? []),
  };
}

export function toArguments(words: ShellWord[]): Arguments {
  return {
    args: words.map(({ text }) => text),
    words,
    hasFlag: (...flags) => parseArguments(words).has(...flags),
    operands: (valued) => parseArguments(words, valued).operands,
    parse: (valued) => parseArguments(words, valued),
  };
}

/** A list written as one string, to keep tables of flags and programs short. */
export const list = (names: string): string[] => names.split(" ");
