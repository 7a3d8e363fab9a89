import { list, parseArguments } from "../shell/arguments.ts";
import { gitCommand, type GitCommand } from "../shell/git.ts";
import type { ShellCommand, ShellWord } from "../shell/types.ts";
import { dropStart, toWord } from "../shell/word.ts";
import { type Intake, textsOf } from "./intake.ts";
import { SEARCH_FLAGS, searchIntake } from "./searches.ts";

const SUMMARIES = "-s --stat --shortstat --numstat --name-only --name-status --no-patch --quiet --summary --raw";
const LOG_OPTIONS = "-n -S -G -L --max-count --author --grep --since --until --skip";
/** How far back `git log -p` is followed, if it names no limit. */
const MAX_COMMITS = "200";

export function git(command: ShellCommand): Intake[] {
  const call = gitCommand(command);
  if (!call || call.args.includes("--help")) return [];
  const from = call.globals.has("-C") ? toWord(call.cwd ?? [{ kind: "unknown", text: "$PWD" }]) : undefined;
  return intakes(call).map((intake) => ({ ...intake, from }));
}

/** The files that git would list with these arguments. Its paths are relative to the folder that it runs in. */
function listed(args: string[], words: readonly ShellWord[], goes: Intake["goes"], skipsIgnored = true): Intake {
  const given = words.every(({ known }) => known) ? textsOf(words) : [];
  return { files: [toWord(".")], goes, folder: { git: [...args, ...given], skipsIgnored } };
}

const dashed = (paths: readonly ShellWord[]) => [toWord("--"), ...paths];

function intakes(call: GitCommand): Intake[] {
  switch (call.subcommand) {
    case "add":
    case "stage": {
      if (call.hasFlag("-n", "--dry-run")) return [];
      const paths = call.operands();
      const [isForced, isUpdate] = [call.hasFlag("-f", "--force"), call.hasFlag("-u", "--update")];
      if (paths.length === 0 && !isUpdate && !call.hasFlag("-A", "--all")) return [];
      const args = ["ls-files", "-m", ...(isUpdate ? [] : isForced ? ["-o"] : ["-o", "--exclude-standard"])];
      const named: Intake = { files: paths.filter(({ glob }) => !glob || isForced), goes: "staged" };
      return [named, listed(args, dashed(paths.length > 0 ? paths : [toWord(":/")]), "staged", !isForced)];
    }
    case "update-index":
      return call.hasFlag("--add") ? [{ files: call.operands(), goes: "staged" }] : [];
    case "commit": {
      const parsed = call.parse(list("-m -F -C -c -t --message --file --author --date --fixup --squash --trailer"));
      const all = parsed.has("-a", "--all") ? [listed(["ls-files", "-m"], dashed([toWord(":/")]), "staged")] : [];
      return [
        {
          files: [...parsed.operands, ...parsed.values("-F", "--file")],
          texts: parsed.values("-m", "--message"),
          goes: "staged",
        },
        ...all,
      ];
    }
    case "grep": {
      const [before, after] = atDashes(call.words);
      const parsed = parseArguments(before, list(SEARCH_FLAGS));
      const intake = searchIntake(parsed, "basic", "-L --name-only");
      const all = parsed.has("--no-index") || call.args.includes("--no-exclude-standard");
      const args = [
        "ls-files",
        "-c",
        ...(all ? ["-o"] : parsed.has("--untracked") ? ["-o", "--exclude-standard"] : []),
      ];
      // An operand before the dashes that is no path is a revision.
      const paths =
        after.length > 0
          ? after
          : intake.files.filter(({ text }) => !/^(?:HEAD|main$|master$|origin\/|[\da-f]{7,}$)/.test(text));
      return [{ ...intake, ...listed(args, dashed(paths), intake.goes, !all) }];
    }
    case "blame":
    case "annotate":
      return [{ files: call.operands(["-L"]).slice(-1), goes: "stdout" }];
    case "cat-file":
      return call.hasFlag("-e", "-t", "-s") ? [] : [{ files: blobs(call.operands()), goes: "stdout" }];
    case "diff":
    case "show":
    case "log":
      return patches(call);
    default:
      return [];
  }
}

function atDashes(words: ShellWord[]): [ShellWord[], ShellWord[]] {
  const at = words.findIndex(({ text }) => text === "--");
  return at < 0 ? [words, []] : [words.slice(0, at), words.slice(at + 1)];
}

/** The paths in `HEAD:path` and `:0:path`. */
function blobs(words: readonly ShellWord[]): ShellWord[] {
  return words.flatMap((word) => {
    const start = /^(?::\d:|[^:]*:(?![/!^(]))/.exec(word.text)?.[0];
    return start ? dropStart(word, start.length) : [];
  });
}

function patches(call: GitCommand): Intake[] {
  const { subcommand = "" } = call;
  const [before, after] = atDashes(call.words);
  const parsed = parseArguments(before, list(LOG_OPTIONS));
  const shown = blobs(parsed.operands);
  if (shown.length > 0) return [{ files: shown, goes: "stdout" }];
  if (!parsed.has("-p", "-u", "--patch") && (subcommand === "log" || parsed.has(...list(SUMMARIES)))) return [];
  const named = [...parsed.operands, ...after];
  if (parsed.has("--no-index")) return [{ files: named, goes: "stdout", folder: {} }];

  // Only options that pick commits are passed on, since others can write files or run programs.
  const picks = call.args.filter((arg) => /^(?:--cached|--staged|--all|-\d+)$/.test(arg));
  const count = parsed.values("-n", "--max-count")[0]?.text.match(/^\d+$/)?.[0] ?? MAX_COMMITS;
  const own = { diff: [], show: ["--format="], log: ["--format=", `-${count}`] }[subcommand] ?? [];
  const args = [subcommand, "--name-only", "--relative", "--no-renames", ...own, ...picks];
  const words = after.length > 0 ? [...parsed.operands, ...dashed(after)] : parsed.operands;
  return [{ files: after.filter(({ text }) => text[0] !== ":"), goes: "stdout" }, listed(args, words, "stdout")];
}
