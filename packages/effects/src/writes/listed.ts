// The files that `grep -l`, `git ls-files` and their kin hand to another command.
import { basename, dirname } from "node:path";
import { askGit, gitList } from "../ask-git.ts";
import { readFileText } from "../edits/disk.ts";
import { relative } from "../paths.ts";
import { list } from "../shell/arguments.ts";
import { FD_VALUED } from "../shell/fd.ts";
import { gitCommand, type GitCommand } from "../shell/git.ts";
import { usualName } from "../shell/program-name.ts";
import type { ParsedArguments, ShellCommand, ShellWord } from "../shell/types.ts";
import { matches } from "../shell/wildcards.ts";
import { sourcesOf, toWord } from "../shell/word.ts";
import { gitPicks } from "./git-operations.ts";

/** Where a program looks, and whether it may print a file that is there. */
export interface Lister {
  roots: readonly ShellWord[];
  cwd: string;
  picks(path: string, root: string): boolean;
}

const SEARCH_VALUED = "-e -f -m -A -B -C --regexp --file --max-count --include --exclude --exclude-dir";
const RG_VALUED = "-g -t -T -j -d --glob --iglob --type --type-not --max-depth --sort";

/** The program whose list of files a word is taken from, if it is all that the word holds. */
export function listerOf({ parts, known }: ShellWord): Lister | undefined {
  const sources = known || parts.length !== 1 ? [] : sourcesOf(parts);
  const chain = new Set<ShellCommand>();
  let source = sources.at(-1);
  for (; source && passesLinesOn(source); source = source.input.at(-1)) chain.add(source);
  if (!source?.cwd || source.words.some(({ known, text }) => !known && text[0] === "-")) return undefined;
  for (let feeder: ShellCommand | undefined = source; feeder; feeder = feeder.input.at(-1)) chain.add(feeder);
  // Whatever else printed to the same place could name any file.
  if (!sources.every((one) => chain.has(one))) return undefined;

  const git = gitCommand(source);
  if (git) return gitLister(git);
  const program = usualName(source.program);
  const lister = /^(?:[ef]?grep|rg|ag|ack)$/.test(program)
    ? searcher(source, program, [...chain].some(takesFileNames))
    : /^fd(?:find)?$/.test(program) && fd(source);
  return lister ? { ...lister, cwd: source.cwd } : undefined;
}

/** Whether it cuts the file's name from the lines that a search prints. */
const takesFileNames = ({ program, args }: ShellCommand) =>
  program === "cut" && /^(?:-d:-f1|-f1-d:)$/.test(args.join(""));

function passesLinesOn(command: ShellCommand): boolean {
  const { program = "", args, input } = command;
  if (input.length === 0) return false;
  if (takesFileNames(command)) return true;
  if (program === "tr") return /^\\n \\0+$/.test(args.join(" "));
  const searches = /^e?grep$/.test(program);
  if (searches && command.hasFlag("-l", "-L", "-o", "-r", "-R", "-n", "-c")) return false;
  return (searches || /^(?:sort|uniq|head|tail)$/.test(program)) && command.operands(["-n"]).length <= Number(searches);
}

function searcher(command: ShellCommand, program: string, isCut: boolean): Omit<Lister, "cwd"> | undefined {
  const isGrep = program.endsWith("grep");
  const flags = command.parse(list(isGrep ? SEARCH_VALUED : `${SEARCH_VALUED} ${RG_VALUED}`));
  const all = flags.has("--files") && !isGrep;
  const namesEach = isCut && !flags.has("-h") && (!isGrep || flags.has("-r", "-R", "-H"));
  if (
    !all &&
    !namesEach &&
    !flags.has("-l", "--files-with-matches", "--files-without-match", ...(isGrep ? ["-L"] : []))
  )
    return undefined;
  const given = all || flags.has("-e", "-f", "--regexp", "--file");
  const roots = flags.operands.slice(given ? 0 : 1);
  const globs = texts(flags, "--include -g --glob");
  const wanted = globs.filter((glob) => glob[0] !== "!").map((glob) => basename(glob).replace(/\{.*\}|\$.*/, "*"));
  const unwanted = [
    ...texts(flags, "--exclude --exclude-dir"),
    ...globs.flatMap((glob) => /^!(.+)/.exec(glob)?.[1] ?? []),
  ];
  // A pattern that is asked for overrides what ripgrep skips by itself.
  const skips = !isGrep && program !== "ack" && !flags.has("-u", "--unrestricted") && wanted.length === 0;
  return {
    roots: roots.length > 0 ? roots : [toWord(".")],
    picks(path, root) {
      const names = relative(root, path).split("/");
      if (path !== root) {
        if (wanted.length > 0 && !wanted.some((glob) => matches(glob, basename(path)))) return false;
        if (unwanted.some((glob) => !glob.includes("[") && names.some((name) => matches(glob, name)))) return false;
        if (skips && isSkipped(path, names, flags.has("--hidden", "-."), flags.has("--no-ignore"))) return false;
      }
      return all || mayHold(path, flags, given);
    },
  };
}

function fd(command: ShellCommand): Omit<Lister, "cwd"> | undefined {
  const flags = command.parse(list(FD_VALUED));
  if (flags.has("-x", "-X", "--exec", "--exec-batch", "--format", "--search-path", "--base-directory"))
    return undefined;
  const [pattern, ...roots] = flags.operands;
  const extensions = texts(flags, "-e --extension");
  const plain = pattern?.known && !flags.has("-p", "--full-path") ? /^[\w-]+$/.exec(pattern.text)?.[0] : undefined;
  return {
    roots: roots.length > 0 ? roots : [toWord(".")],
    picks(path, root) {
      const name = basename(path).toLowerCase();
      if (extensions.length > 0 && !extensions.some((end) => name.endsWith(end.toLowerCase()))) return false;
      if (path === root || (plain && !name.includes(plain.toLowerCase()))) return false;
      const names = relative(root, path).split("/");
      return flags.has("-u") || !isSkipped(path, names, flags.has("-H", "--hidden"), flags.has("-I", "--no-ignore"));
    },
  };
}

function gitLister(git: GitCommand): Lister | undefined {
  const { subcommand, cwd } = git;
  if (!cwd || !git.words.every(({ known }) => known)) return undefined;
  const roots = [toWord(".")];
  if (subcommand === "grep" && git.hasFlag("-l", "--name-only", "--files-with-matches")) {
    if (git.hasFlag("--untracked", "--no-index", "--cached")) return undefined;
    const flags = git.parse(list(SEARCH_VALUED));
    const given = flags.has("-e", "-f");
    const paths = flags.operands.slice(given ? 0 : 1).map(({ text }) => text);
    const tracked = gitPicks(cwd, ["--", ...paths]);
    return { roots, cwd, picks: (path) => tracked(path) && mayHold(path, flags, given) };
  }
  if (subcommand === "ls-files") return { roots, cwd, picks: gitPicks(cwd, git.args) };
  // Only with these flags is it sure that asking git the same changes nothing.
  const isPlain = git.args.every((arg) =>
    /^(?!-)|^(?:--|-z|--(?:name-only|cached|staged|relative|diff-filter=\w+))$/.test(arg),
  );
  if (subcommand !== "diff" || !git.hasFlag("--name-only") || !isPlain) return undefined;
  let changed: string[] | undefined;
  const picks = (path: string) => {
    changed ??= gitList(cwd, "diff", "-z", "--no-ext-diff", "--no-textconv", ...git.args);
    return changed?.includes(relative(cwd, path)) ?? true;
  };
  return { roots, cwd, picks };
}

const texts = (flags: ParsedArguments, names: string) => flags.values(...list(names)).map(({ text }) => text);

/** ripgrep and fd leave out hidden files, and what git ignores. */
function isSkipped(path: string, names: string[], hidden: boolean, ignored: boolean): boolean {
  if (!hidden && names.some((name) => name[0] === ".")) return true;
  return !ignored && askGit(dirname(path), "check-ignore", "--", path) !== undefined;
}

/** Whether a file may match a search. Dialects differ, so this looks only for the words that every match must have. */
function mayHold(path: string, flags: ParsedArguments, given: boolean): boolean {
  if (flags.has("-v", "-L", "-f", "--invert-match", "--files-without-match", "--file")) return true;
  const text = readFileText(path)?.toLowerCase();
  const patterns = given ? flags.values("-e", "--regexp") : flags.operands.slice(0, 1);
  return patterns.some(({ known, text: pattern }) => {
    if (text === undefined) return false;
    if (!known || /\)\\?[?*{]|\(\?|\\[xupP\d]|\[[:\]]/.test(pattern)) return true;
    const plain = pattern.toLowerCase().replaceAll(/\[[^\]]*\]|\\[a-z]|\w?\\?(?:[?*]|\{[^}]*\})/g, " ");
    return plain.split(/[|\n]/).some((choice) => (choice.match(/\w+/g) ?? []).every((word) => text.includes(word)));
  });
}
