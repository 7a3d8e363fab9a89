import { parseArguments } from "./arguments.ts";
import type { ParsedArguments, ShellWord } from "./types.ts";

const MAX_READINGS = 8;

/**
 * The ways to read some arguments, given the flags known to take a value and those known not to. Any other flag is
 * read both ways where that decides the operand that matters: the `first`, which starts a command, or the `last`.
 */
export function readingsOf(
  words: readonly ShellWord[],
  valued: readonly string[],
  switches: readonly string[],
  operand: "first" | "last",
): ParsedArguments[] {
  const readings: ParsedArguments[] = [];
  const taking = [...valued];
  while (readings.length < MAX_READINGS) {
    const reading = parseArguments(words, taking, operand === "first");
    if (reading.operands.length === readings.at(-1)?.operands.length) break;
    readings.push(reading);
    const word = reading.operands.at(operand === "first" ? 0 : -1);
    const before = word && words[words.indexOf(word) - 1]?.text;
    if (before?.[0] !== "-" || !/^--(?!no-)[\w-]+$|^-\w*[a-zA-Z]$/.test(before)) break;
    const flag = before[1] === "-" ? before : `-${before.at(-1)}`;
    if (switches.includes(flag)) break;
    taking.push(flag);
  }
  return readings;
}
