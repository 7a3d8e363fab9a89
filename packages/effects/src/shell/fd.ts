import { list, parseArguments } from "./arguments.ts";
import type { ShellCommand, ShellWord } from "./types.ts";
import { toWord } from "./word.ts";

export const FD_VALUED =
  "-e -t -E -d -S -j --extension --type --exclude --max-depth --size --changed-within --changed-before --threads";

/** `fd … -x command` as the `find … -exec command` that picks at least the same paths. Undefined if it runs nothing. */
export function fdAsFind({ words, args }: ShellCommand): ShellWord[] | undefined {
  const at = args.findIndex((arg) => /^(?:-[HIu]*[xX]|--exec(?:-batch)?)$/.test(arg));
  if (at < 0) return undefined;
  const flags = parseArguments(words.slice(0, at + 1), list(FD_VALUED));
  const [pattern, ...roots] = flags.operands;
  const { text = "" } = pattern ?? {};
  // Of a regular expression, only a plain word or the plain end of a name is understood.
  const [, word, end] = /^\^?([\w-]+)\$?$|(\.\w+)\$$/.exec(text) ?? [];
  const byPattern = flags.has("-g", "--glob") ? text : word ? `*${word}*` : `*${end ?? ""}`;
  const extensions = flags.values("-e", "--extension").flatMap((one) => ["-o", "-iname", `*.${one.text}`]);
  const tests = [
    ...(flags.has("-H", "--hidden", "-u") ? [] : ["!", "-name", ".*"]),
    ...(flags.has("-p", "--full-path") ? [] : ["-iname", byPattern]),
    ...(extensions.length > 0 ? ["(", ...extensions.slice(1), ")"] : []),
  ];
  const run = words.slice(at + 1);
  const path = run.some((one) => /\{[/.]*\}/.test(one.text)) ? [] : ["{}"];
  const asWords = (texts: string[]) => texts.map((one) => toWord(one));
  return [toWord("find"), ...roots, ...asWords([...tests, "-exec"]), ...run, ...asWords([...path, ";"])];
}
