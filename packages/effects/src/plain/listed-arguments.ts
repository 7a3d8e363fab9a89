import type { ShellWord } from "../shell/types.ts";

export interface ListedArguments {
  /** Each flag by its whole name, with its value or else `""`. */
  flags: [name: string, value: string][];
  operands: ShellWord[];
}

/**
 * Flags and operands, or `undefined` if a word is unknown or a flag is not listed. No abbreviation counts. In the list,
 * `[abc]` stands for `-a`, `-b` and `-c`, and `-#` for a count such as `-20`. A flag that ends in `=` takes a value, and
 * one that ends in `?` may have one attached. With `+` in the list, all that follows an operand is an operand too, as
 * it is to most programs on macOS.
 */
export function listedArguments(words: readonly ShellWord[], listed: string): ListedArguments | undefined {
  const known = new Set(
    listed.split(/\s+/).flatMap((entry) => {
      const [, letters, kind] = /^\[(\w+)\](.?)$/.exec(entry) ?? [];
      return letters?.split("").map((letter) => `-${letter}${kind}`) ?? entry;
    }),
  );
  const { flags, operands }: ListedArguments = { flags: [], operands: [] };
  if (!words.every((word) => word.known)) return undefined;
  const rest = [...words];
  const takeValue = (name: string): boolean => {
    const value = rest.shift();
    if (value && known.has("+") && operands.length > 0) operands.push(value);
    // A glob may become several words.
    return value !== undefined && !value.glob && flags.push([name, value.text]) > 0;
  };
  const take = (name: string, attached?: string): boolean => {
    const isSwitch = known.has(name) && attached === undefined && /\w$/.test(name);
    if (known.has(`${name}=`) && attached === undefined) return takeValue(name);
    return (isSwitch || known.has(`${name}=`) || known.has(`${name}?`)) && flags.push([name, attached ?? ""]) > 0;
  };
  const takeLetters = (letters: string): boolean => {
    const [name, more] = [`-${letters[0]}`, letters.slice(1)];
    return known.has(name) ? take(name) && (!more || takeLetters(more)) : take(name, more || undefined);
  };

  for (let word; (word = rest.shift());) {
    const { text, glob } = word;
    const isFlag = text[0] === "-" && text !== "-";
    if (!isFlag || (known.has("+") && operands.length > 0)) operands.push(word);
    if (!isFlag) continue;
    if (text === "--") return known.has("--") ? { flags, operands: [...operands, ...rest] } : undefined;
    const [name = "", value] = text[1] === "-" ? text.split(/=(.*)/s) : [text];
    if (glob && (value === undefined || /[*?]/.test(name))) return undefined;
    const isWhole = text[1] === "-" || (text.length > 2 && (known.has(text) || known.has(`${text}=`)));
    if (/^-\d+$/.test(text) && known.has("-#")) flags.push(["-#", text.slice(1)]);
    else if (text.length > 500 || !(isWhole ? take(name, value) : takeLetters(text.slice(1)))) return undefined;
  }
  return { flags, operands };
}
