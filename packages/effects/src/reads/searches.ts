import type { FolderFilter, LineSearch } from "../file-read.ts";
import { list, parseArguments } from "../shell/arguments.ts";
import type { ParsedArguments, ShellCommand } from "../shell/types.ts";
import { toWord } from "../shell/word.ts";
import { type Intake, orStdin, textsOf } from "./intake.ts";

export const SEARCH_FLAGS = "-e -f -m -A -B -C --regexp --file --max-count --after-context --before-context --context";
const GREP = "-d -D --include --exclude --exclude-dir --exclude-from --directories --label --binary-files";
const RIPGREP = `-g -t -T -r -j -M -E -d --glob --iglob --type --type-not --type-add --replace --threads --max-columns --encoding --max-depth --max-filesize --color --colors --sort --sortr --ignore-file --engine --pre`;

/** Ripgrep's types whose files end otherwise than in the type's name. */
const TYPES: Record<string, string> = {
  js: "*.js *.jsx *.mjs *.cjs *.vue",
  ts: "*.ts *.tsx *.mts *.cts",
  typescript: "*.ts *.tsx *.mts *.cts",
  python: "*.py *.pyi",
  rust: "*.rs",
  ruby: "*.rb Gemfile Rakefile",
  markdown: "*.md *.mdx",
  yaml: "*.yaml *.yml",
  config: "*.cfg *.conf *.config *.ini",
  sh: "*.sh *.bash *.zsh .*shrc .*profile .zshenv",
  all: "*.*",
};

export function namesOfTypes(types: readonly string[]): string[] {
  return types.flatMap((type) => (Object.hasOwn(TYPES, type) ? list(TYPES[type] as string) : `*.${type}`));
}

/** What all the search programs share. `quiet` are the flags with which it shows no line. */
export function searchIntake(parsed: ParsedArguments, syntax: LineSearch["syntax"], quiet: string): Intake {
  const isGiven = parsed.has("-e", "--regexp") || parsed.values("-f", "--file").length > 0;
  const words = isGiven ? parsed.values("-e", "--regexp") : parsed.operands.slice(0, 1);
  const patterns = textsOf(words).flatMap((text) => text.split("\n"));
  const isPlain =
    patterns.length > 0 &&
    words.every(({ known }) => known) &&
    !parsed.has("-f", "-z", "-U", "--multiline", "--passthru");
  const isInverted = parsed.has("-v", "--invert-match");
  const search: LineSearch = {
    patterns,
    syntax: parsed.has("-F", "--fixed-strings")
      ? "fixed"
      : parsed.has("-E", "-P", "--extended-regexp", "--perl-regexp")
        ? "extended"
        : syntax,
    ignoreCase:
      parsed.has("-i", "--ignore-case") || (parsed.has("-S", "--smart-case") && !/[A-Z]/.test(patterns.join(""))),
    wholeWords: parsed.has("-w", "--word-regexp"),
  };
  return {
    files: parsed.operands.slice(isGiven ? 0 : 1),
    goes: parsed.has(...list(`-l -c -q --files-with-matches --count --quiet --files-without-match ${quiet}`))
      ? "used"
      : "stdout",
    search: isPlain && !isInverted ? search : undefined,
    drops: isPlain && isInverted && !parsed.has("-x", "--line-regexp", "-A", "-B", "-C") ? search : undefined,
    keysOnly:
      parsed.has("-o", "--only-matching") &&
      patterns.every((one) => /^\^(?:(?:\[\^#?=#?\]|\[[\w-]+\]|\\w)\\?[*+]?|\w)+(?:=|\(\?==\))?$/.test(one)),
  };
}

export function grep(command: ShellCommand): Intake[] {
  const parsed = command.parse(list(`${SEARCH_FLAGS} ${GREP}`));
  const syntax = command.program === "egrep" ? "extended" : command.program === "fgrep" ? "fixed" : "basic";
  const intake = searchIntake(parsed, syntax, "-L --silent");
  const followsLinks = parsed.has("-R", "--dereference-recursive");
  const isDeep =
    followsLinks || parsed.has("-r", "--recursive") || parsed.values("-d", "--directories")[0]?.text === "recurse";
  if (!isDeep) return [{ ...intake, files: orStdin(intake.files) }];
  const globs = [
    ...textsOf(parsed.values("--exclude")).map((name) => `!${name}`),
    ...textsOf(parsed.values("--exclude-dir")).map((name) => `!${name.replace(/^\.\/|\/$/g, "")}/`),
  ];
  const folder = { followsLinks, globs, names: textsOf(parsed.values("--include")) };
  return [{ ...intake, files: intake.files.length > 0 ? intake.files : [toWord(".")], folder }];
}

/** Also `ag` and `ack`, as far as their options agree. */
export function ripgrep(command: ShellCommand): Intake[] {
  if (command.args.includes("--files") || command.args.includes("--type-list")) return [];
  // These would be taken to cancel the flags whose names they hold.
  const words = command.words.filter(({ text }) => !text.startsWith("--no-ignore"));
  const parsed = parseArguments(words, list(command.program === "rg" ? `${SEARCH_FLAGS} ${RIPGREP}` : SEARCH_FLAGS));
  const intake = searchIntake(parsed, "extended", "--count-matches");
  const lifted = command.args
    .filter((arg) => /^-[a-z]*u/i.test(arg))
    .join("")
    .replaceAll(/[^u]/g, "").length;
  const all = command.program === "ack" || (command.program === "ag" && lifted > 0);
  const [depth] = textsOf(parsed.values("-d", "--max-depth"));
  const folder: FolderFilter = {
    skipsHidden: !all && lifted < 2 && !parsed.has("--hidden", "-."),
    skipsIgnored: !all && lifted < 1 && !parsed.has("--unrestricted") && words.length === command.words.length,
    followsLinks: parsed.has("-L", "--follow"),
    globs: textsOf(parsed.values("-g", "--glob", "--iglob")),
    base: command.cwd,
    names:
      parsed.values("--type-add").length > parsed.values("--type").length
        ? []
        : namesOfTypes(textsOf(parsed.values("-t", "--type"))),
    ...(Number(depth) > 0 && { depth: Number(depth) }),
  };
  const isFed = command.channels.stdin && !command.wrappers.includes("xargs");
  return [{ ...intake, files: intake.files.length > 0 ? intake.files : [toWord(isFed ? "-" : ".")], folder }];
}
