import { list, parseArguments } from "../shell/arguments.ts";
import type { ShellCommand } from "../shell/types.ts";
import { toWord } from "../shell/word.ts";
import { type Intake, orStdin, outputTo, textsOf } from "./intake.ts";

const excluding = (patterns: string[]) => ({ globs: patterns.map((pattern) => `!${pattern.replace(/^\.\//, "")}`) });

export function tar({ words }: ShellCommand): Intake[] {
  const [first, ...rest] = words;
  // In `tar cfz a.tgz x` the letters have no dash, and the archive follows them wherever the `f` is.
  const letters = first && /^[a-z]+$/i.test(first.text) ? first.text : undefined;
  const spelled = letters ? [toWord(`-${letters.replace(/f(.*)/, "$1f")}`), ...rest] : words;
  const parsed = parseArguments(spelled, list("-f -C -T -X -I --file --directory --exclude --files-from"));
  const archive = parsed.values("-f", "--file");
  const [from] = parsed.values("-C", "--directory");
  if (parsed.has("-c", "-r", "-u", "--create", "--append", "--update"))
    return [
      {
        files: parsed.operands,
        goes: outputTo(archive[0]),
        folder: excluding(textsOf(parsed.values("--exclude"))),
        from,
      },
    ];
  if (!parsed.has("-x", "--extract", "--get")) return [{ files: orStdin(archive), goes: "used" }];
  const goes = parsed.has("-O", "--to-stdout") ? "stdout" : ({ target: from ?? toWord("."), as: "unpacked" } as const);
  return [{ files: orStdin(archive), goes }];
}

export function zip({ words, args }: ShellCommand): Intake[] {
  const end = args.findIndex((arg) => arg === "-x" || arg === "--exclude");
  const parsed = parseArguments(end < 0 ? words : words.slice(0, end), list("-P -b -n -t"));
  const [archive, ...files] = parsed.operands;
  // Its star crosses folders.
  const excluded = end < 0 ? [] : args.slice(end + 1).map((pattern) => pattern.replace(/^\*\//, "**/"));
  const folder = parsed.has("-r", "--recurse-paths") ? excluding(excluded) : undefined;
  const target = archive && !/[.]|^-$/.test(archive.text) ? toWord(`${archive.text}.zip`) : archive;
  return [{ files, goes: outputTo(target), folder }];
}

export function unzip(command: ShellCommand): Intake[] {
  const parsed = command.parse(list("-d -P"));
  const unpacked = { target: parsed.values("-d")[0] ?? toWord("."), as: "unpacked" } as const;
  const goes = parsed.has("-p", "-c") ? "stdout" : parsed.has("-l", "-t", "-v", "-Z") ? "used" : unpacked;
  return [{ files: parsed.operands.slice(0, 1), goes }];
}
