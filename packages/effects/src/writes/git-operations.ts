import { gitList } from "../ask-git.ts";
import { resolvePath } from "../resolve-path.ts";
import { list } from "../shell/arguments.ts";
import type { GitCommand } from "../shell/git.ts";
import { toWord } from "../shell/word.ts";
import { asksForHelp, type Operation, transfer } from "./programs.ts";

/** Whether `git ls-files` with these arguments lists a path. git is asked once, and if it fails, any path may be. */
export function gitPicks(cwd: string, args: readonly string[]): (path: string) => boolean {
  let listed: Set<string> | false | undefined;
  return (path) => {
    if (listed === undefined) {
      const names = gitList(cwd, "ls-files", "-z", ...args);
      listed = names ? new Set(names.map((name) => resolvePath(cwd, name))) : false;
    }
    return listed === false || listed.has(path);
  };
}

export function gitOperationsOf(git: GitCommand): Operation[] {
  if (asksForHelp(git) || git.hasFlag("-n", "--dry-run")) return [];
  const { cwd } = git;
  // In a folder, git leaves alone the files that it does not track.
  const picks = cwd ? gitPicks(cwd, [":/"]) : undefined;
  switch (git.subcommand) {
    case "rm":
      return git.hasFlag("--cached")
        ? []
        : [{ does: "delete", words: git.operands(), recursive: git.hasFlag("-r"), picks }];
    case "mv":
      return transfer("move", git.parse(), []);
    case "restore":
      if (git.hasFlag("-S", "--staged") && !git.hasFlag("-W", "--worktree")) return [];
      return [{ does: "write", words: git.operands(list("-s --source --conflict")), picks }];
    case "checkout": {
      if (git.args.includes("--"))
        return [{ does: "write", words: git.words.slice(git.args.indexOf("--") + 1), picks }];
      // Without the dashes the first operand may be a branch, unless no branch could be called that.
      const words = git.operands(list("-b -B --orphan --conflict"));
      return [{ does: "write", words: words.filter(({ text }, at) => at > 0 || /(?:^|\/)\./.test(text)), picks }];
    }
    case "clean":
      return cwd && git.hasFlag("-f", "--force") ? [cleaned(git, cwd)] : [];
    default:
      return [{ does: "write", words: git.parse().values("--output") }];
  }
}

function cleaned(git: GitCommand, cwd: string): Operation {
  const flags = git.parse(list("-e --exclude"));
  const ignored = flags.has("-x") ? [] : ["--exclude-standard", ...(flags.has("-X") ? ["--ignored"] : [])];
  const kept = flags.values("-e", "--exclude").map(({ text }) => `--exclude=${text}`);
  const paths = flags.operands.every(({ known }) => known) ? flags.operands.map(({ text }) => text) : [];
  const picks = gitPicks(cwd, ["--others", ...ignored, ...kept, "--", ...paths]);
  return { does: "delete", words: [toWord(".")], recursive: true, picks, onlyPicked: true };
}
