import { block, defineHook, excerpt, findProgram, option, runProgram, warnOnce } from "@kit/runtime";

const TYPES = ["feat", "fix", "docs", "style", "refactor", "perf", "test", "build", "ci", "chore", "revert"];
const WRITTEN_BY_GIT = /^(Merge |Revert "|Reapply "|(fixup|squash|amend)! )/;
const GUESSES = {
  fix: /^(fix|bug|correct|repair|resolve)/i,
  docs: /\b(readme|docs?|document\w*)\b/i,
  test: /\btests?\b/i,
  refactor: /^(refactor|rename|move|simplif|extract)/i,
  feat: /^(feat|add|implement|introduce|support|create)/i,
};

type Git = (...args: string[]) => Promise<string[]>;
interface Start {
  /** In seconds, as git counts. */
  time: number;
  head?: string;
}

export default defineHook({
  description: "At Stop, block on this session's commits whose messages are not conventional",
  on: ["SessionStart", "Stop"],
  maxBlocks: 2,
  accepts: { types: option.strings(TYPES) },
  async run(event, context) {
    if (!findProgram("git")) return warnOnce(context, "kit: git is not on PATH, so commit messages are not checked.");
    const git: Git = async (...args) => {
      const command = ["git", "-c", "log.showSignature=false", ...args];
      const { code, stdout } = await runProgram(command, { cwd: event.cwd, signal: context.signal });
      return code === 0 ? stdout.split("\n").filter(Boolean) : [];
    };

    const start = context.store.get("start") as Start | undefined;
    if (event.hook_event_name === "SessionStart") {
      // A resume or a compaction is a SessionStart too.
      if (start) return;
      const [head] = await git("rev-parse", "HEAD");
      return context.store.set("start", { time: Math.floor(Date.now() / 1000), head });
    }

    const { types } = context.options;
    const faults: string[] = [];
    const published: string[] = [];
    for (const { hash, parents, subject } of await commitsToCheck(git, start)) {
      const type = /^([\w-]+)(\([^()]+\))?!?: \S/.exec(subject)?.[1] ?? "";
      if (types.includes(type) || parents.includes(" ") || WRITTEN_BY_GIT.test(subject)) continue;
      const pushed = (await git("branch", "--remotes", "--contains", hash)).length > 0;
      (pushed ? published : faults).push(`${hash} "${subject}" could be "${suggest(subject, types)}"`);
    }

    const advice = `Use "type(optional scope): summary", where type is one of ${types.join(", ")}.
Reword the last commit with git commit --amend --only -m, and an earlier one with a rebase.`;
    return [
      faults.length > 0
        ? block(`Not a conventional commit message:\n${excerpt(faults.join("\n"))}\n${advice}`)
        : undefined,
      // The agent must not be pushed into rewriting shared history.
      ...published.map((fault) => warnOnce(context, `kit: not a conventional commit, but already pushed: ${fault}`)),
    ];
  },
});

/** The commits written in this checkout since the start, or the last commit if no start is known. */
async function commitsToCheck(git: Git, start: Start | undefined) {
  const range = start
    ? [
        `--since=@${start.time} +0000`,
        "--ignore-missing",
        "HEAD",
        "--branches",
        ...(start.head ? [`^${start.head}`] : []),
      ]
    : ["-1"];
  const commits = (await git("log", "--format=%h%x00%p%x00%at %ae%x00%s", ...range, "--")).map((line) => {
    const [hash = "", parents = "", authored = "", subject = ""] = line.split("\0");
    return { hash, parents, authored, subject };
  });
  if (!start) return commits;
  // The reflog tells a commit made here from one that a pull brought. The author's date survives a rebase.
  const madeHere = await git("log", "--walk-reflogs", "-1000", "--grep-reflog=^commit", "--format=%at %ae");
  return commits.filter(({ authored }) => Number.parseInt(authored) >= start.time && madeHere.includes(authored));
}

function suggest(subject: string, types: readonly string[]): string {
  const [, given = "", scope = "", summary = subject] = /^(\w+)((?:\([^()]+\))?!?)\s*:\s*(.*)/.exec(subject) ?? [];
  const guesses = Object.entries(GUESSES).flatMap(([type, pattern]) => (pattern.test(subject) ? [type] : []));
  const type = [given.toLowerCase(), ...guesses, "chore"].find((guess) => types.includes(guess)) ?? types[0];
  return `${type}${scope}: ${summary.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()).replace(/\.$/, "")}`;
}
