import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import {
  askGit,
  checkoutRoot,
  gitCommand,
  type GitCommand,
  isWithin,
  matchesCommand,
  parseShell,
  pathMatcher,
  quoteCommand,
  SHELL_TOOLS,
  type ShellCommand,
  shellCommands,
  shellQuote,
  type ShellWord,
  toolCommand,
} from "@kit/effects";
import { defineHook, deny, option } from "@kit/runtime";

const list = (names: string) => names.split(/\s+/);

/** The subcommands that make commits, each with the flags with which it makes none. */
const COMMITS: Record<string, string> = {
  commit: "--dry-run --short --porcelain",
  merge: "--abort --quit --ff-only --squash --no-commit",
  pull: "--dry-run --ff-only --squash --no-commit",
  rebase: "--abort --quit --continue --skip --edit-todo --show-current-patch",
  "cherry-pick": "--abort --quit -n --no-commit",
  revert: "--abort --quit -n --no-commit",
  am: "--abort --quit --show-current-patch",
};
/** They only update a branch if all that they bring in is its own copy on a remote. */
const UPDATES = list("merge pull rebase");
const VALUED = list(`-m -F -C -c -t -X --message --file --author --date --template --fixup --trailer --onto
  --reuse-message --reedit-message --strategy --strategy-option --push-option --repo --receive-pack --exec --depth`);
/** Git lets no alias take these names, so a line of them alone needs no look at the repository. */
const HARMLESS =
  list(`add apply bisect blame branch cat-file checkout clean clone config describe diff fetch for-each-ref
  grep help init log ls-files ls-remote ls-tree merge-base mv reflog remote reset restore rev-list rev-parse rm shortlog show
  show-ref stash status submodule switch symbolic-ref tag worktree`);

/** Variables that switch hooks off, and the values with which they do. */
const SKIPPING: [name: RegExp, value: RegExp][] = [
  [/^(?:HUSKY|LEFTHOOK|HK)$/, /^(?:0|false)$/],
  [/^(?:HUSKY_SKIP_HOOKS|OVERCOMMIT_DISABLE|SKIP_SIMPLE_GIT_HOOKS|GITHOOKS_DISABLE)$/, /^(?!0$|false$)./],
  [/^(?:SKIP|PREK_SKIP|LEFTHOOK_EXCLUDE|HK_SKIP_\w+)$/, /./],
  [/^GIT_CONFIG_(?:KEY_\d+|PARAMETERS)$/, /core\.hookspath/i],
];
const UNINSTALL = "pre-commit|prek|lefthook|husky|hk uninstall";
const HOOK_FILE = /\/(?:\.git\/hooks|\.husky)(?:\/(?![^/]*\.sample$)[^/]*)?$/i;
const CURRENT_BRANCH = /^git (?:branch --show-current|rev-parse --abbrev-ref HEAD|symbolic-ref (?:-q )?--short HEAD)$/;

export default defineHook({
  description: "Stops commits and pushes to protected branches, and skipping git's hooks",
  on: ["PreToolUse", "PreSkillShellCommand"],
  tools: SHELL_TOOLS,
  accepts: { branches: option.strings() },
  run(event, { options }) {
    const checkouts = new Map<string, Checkout>();
    const at = (folder: string): Checkout => {
      const root = [...checkouts.keys()].filter((made) => isWithin(folder, made));
      const [key = folder] = [...root, checkoutRoot(folder) ?? folder].toSorted((a, b) => b.length - a.length);
      return checkouts.get(key) ?? add(key, key);
    };
    const add = (root: string, repository: string): Checkout => {
      const made = new Checkout(repository, options.branches);
      checkouts.set(root, made);
      return made;
    };
    const commands = shellCommands(event);
    const needsLook = commands.some((command) => !HARMLESS.includes(gitCommand(command)?.subcommand ?? "help"));

    const judge = (command: ShellCommand, depth = 0): string | undefined => {
      const git = gitCommand(command);
      if (git && argumentsOf(git).has("-h", "--help")) return undefined;
      const skipped = skippedHooks(command, git);
      if (skipped) return `${skipped}. Fix what the hooks report instead`;
      if (!needsLook) return undefined;
      if (command.cwd && matchesCommand(command, "gh pr checkout")) at(command.cwd).switchTo("");
      const gitDir = git?.globals.values("--git-dir")[0] ?? command.envWords.GIT_DIR;
      const folder = gitDir ? git?.resolve(gitDir)?.replace(/\/\.git$/, "") : git?.cwd;
      if (!git?.subcommand || !folder) return undefined;
      if (HARMLESS.includes(git.subcommand)) return follow(git, folder, at, add);
      const alias = runsHooks(git.subcommand) ? undefined : expandAlias(command, git, at(folder));
      if (alias?.length) return depth < 5 ? alias.map((one) => judge(one, depth + 1)).find(Boolean) : undefined;
      return protectedChange(git, at(folder));
    };
    for (const command of commands) {
      const harm = judge(command);
      if (harm) return deny(`${quoteCommand(command)} ${harm}. If that is really wanted, ask the user to run it.`);
    }
  },
});

/** A checkout as the line has left it so far. Git is asked each thing once, when it is first needed. */
class Checkout {
  readonly #answers = new Map<string, string>();
  readonly #folder: string;
  readonly #patterns: readonly string[] | undefined;
  #branch: string | undefined;
  #previous: string | undefined;
  /** Set if the line itself makes the repository. */
  made: "init" | "clone" | undefined;

  constructor(folder: string, patterns: readonly string[] | undefined) {
    this.#folder = folder;
    this.#patterns = patterns;
  }

  ask(...args: string[]): string {
    const key = args.join(" ");
    if (!this.#answers.has(key)) this.#answers.set(key, (!this.made && askGit(this.#folder, ...args)?.trim()) || "");
    return this.#answers.get(key) ?? "";
  }

  /** Empty if HEAD is detached. */
  get branch(): string {
    return this.#branch ?? this.ask("branch", "--show-current");
  }

  switchTo(name: string): void {
    const previous = () => this.#previous ?? this.ask("rev-parse", "--abbrev-ref", "@{-1}");
    [this.#previous, this.#branch] = [this.branch, name === "-" || name === "@{-1}" ? previous() : name];
  }

  isProtected(branch: string): boolean {
    const head = () => this.ask("symbolic-ref", "-q", "refs/remotes/origin/HEAD").replace("refs/remotes/origin/", "");
    if (!this.#patterns) return head() ? branch === head() : branch === "main" || branch === "master";
    return pathMatcher(this.#patterns.map((pattern) => pattern.replace(/^!?/, "$&/")))(branch);
  }

  branches(): string[] {
    return [this.branch, ...list(this.ask("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"))];
  }

  /** A setting's values, with those that the command gives last. */
  config(git: GitCommand, key: string): string[] {
    const given = git.globals.values("-c").filter(({ text }) => text.toLowerCase().startsWith(`${key.toLowerCase()}=`));
    const stored = this.ask("config", "--get-all", key).split("\n");
    return [...stored, ...given.map(({ text }) => text.slice(key.length + 1))].filter(Boolean);
  }
}

function skippedHooks(command: ShellCommand, git: GitCommand | undefined): string | undefined {
  if (!git) {
    const disables =
      /^(?:rm|mv|unlink)$/.test(command.program ?? "") ||
      (command.program === "chmod" && /^(?:[augo]*-\w*x|0?[0246]\d\d$)/.test(command.args[0] ?? ""));
    const files = disables ? command.operands().slice(0, command.program === "mv" ? -1 : undefined) : [];
    const removes = files.some((file) => HOOK_FILE.test(command.resolve(file) ?? ""));
    return removes || matchesCommand(toolCommand(command) ?? command, UNINSTALL) ? "removes git's hooks" : undefined;
  }
  const { subcommand = "" } = git;
  if (subcommand === "config") {
    const words = git.operands(["-f", "--file", "--type", "--default"]).map(({ text }) => text.toLowerCase());
    const key = words.indexOf("core.hookspath");
    const writes = key < words.length - 1 || words[0] === "unset" || git.hasFlag("--unset", "--unset-all");
    return key >= 0 && key < 2 && writes ? "changes which hooks git runs" : undefined;
  }
  if (!runsHooks(subcommand) || isDryRun(git)) return undefined;
  const parsed = argumentsOf(git);
  // The `n` of `-uno` is a value.
  const hasShortFlag =
    ["commit", "am"].includes(subcommand) && parsed.has("-n") && git.args.some((arg) => /^-[aeiopqsvz]*n/.test(arg));
  if (hasShortFlag || parsed.has("--no-verify")) return "skips git's hooks";
  if (git.globals.values("-c", "--config-env").some(({ text }) => /^core\.hookspath=/i.test(text)))
    return "skips git's hooks by core.hooksPath";
  const [variable] =
    Object.entries(command.env).find(([name, value = ""]) =>
      SKIPPING.some(([names, values]) => names.test(name) && values.test(value)),
    ) ?? [];
  return variable && `skips git's hooks by ${variable}`;
}

const runsHooks = (subcommand: string) => subcommand === "push" || Object.hasOwn(COMMITS, subcommand);
/** To `commit`, `-o` is a switch. */
const argumentsOf = (git: GitCommand) => git.parse(git.subcommand === "commit" ? VALUED : [...VALUED, "-o"]);
const isDryRun = (git: GitCommand) => argumentsOf(git).has("--dry-run", ...(git.subcommand === "push" ? ["-n"] : []));

function expandAlias(command: ShellCommand, git: GitCommand, checkout: Checkout): ShellCommand[] {
  const alias = checkout.config(git, `alias.${git.subcommand}`).at(-1);
  if (!alias) return [];
  const line = [alias[0] === "!" ? alias.slice(1) : `git ${alias}`, ...git.args.map(shellQuote)].join(" ");
  return parseShell(line, { cwd: git.cwd }).map((one) => ({ ...one, env: { ...command.env, ...one.env } }));
}

/** Notes where a command leaves HEAD. It is taken to succeed. */
function follow(
  git: GitCommand,
  folder: string,
  at: (folder: string) => Checkout,
  add: (root: string, repository: string) => Checkout,
): undefined {
  const { subcommand, args } = git;
  const creating = list(
    subcommand === "switch" ? "-c -C --create --force-create --orphan" : "-b -B --orphan --branch --initial-branch",
  );
  const parsed = git.parse([...creating, "--depth", "--reason"]);
  const [created] = parsed.values(...creating).map(({ text }) => text);
  const [first, second, third] = parsed.operands.map(({ text }) => text);
  const isDetached = parsed.has("--detach", "-d");
  const checkout = at(folder);

  if (subcommand === "switch" || subcommand === "checkout") {
    if (created ?? isDetached) checkout.switchTo(created ?? "");
    else if (first && parsed.has("-t", "--track")) checkout.switchTo(first.replace(/^[^/]*\//, ""));
    else if (
      first &&
      !second &&
      first !== "HEAD" &&
      !args.slice(0, -1).includes("--") &&
      !parsed.has("-p", "--ours", "--theirs")
    ) {
      const isPath = subcommand === "checkout" && (existsSync(join(folder, first)) || /\*|\.[a-z]+$/.test(first));
      // A tag or a commit passes for a branch that is not protected.
      if (!isPath || checkout.branches().includes(first)) checkout.switchTo(first);
    }
  } else if (subcommand === "branch" && first && parsed.has("-m", "-M", "--move")) {
    if (!second || first === checkout.branch) checkout.switchTo(second ?? first);
  } else if (subcommand === "stash" && first === "branch" && second) checkout.switchTo(second);
  else if (subcommand === "worktree" && first === "add" && second) {
    add(git.resolve(second) ?? second, folder).switchTo(isDetached ? "" : (created ?? third ?? basename(second)));
  } else if (subcommand === "init" || subcommand === "clone") {
    const root = git.resolve(subcommand === "init" ? (first ?? ".") : (second ?? basename(first ?? ".", ".git")));
    if (!root || existsSync(join(root, ".git"))) return;
    const made = add(root, root);
    made.made = subcommand;
    made.switchTo(created ?? "main");
  }
}

function protectedChange(git: GitCommand, checkout: Checkout): string | undefined {
  const { subcommand = "" } = git;
  const subtree = subcommand === "subtree" ? git.operands(["-P", "--prefix"]).map(spelled) : [];
  if (subcommand === "push" || subtree[0] === "push") {
    const targets = subcommand === "push" ? pushedTo(git, checkout) : [subtree[2]?.replace(/^.*:/, "")];
    const target = isDryRun(git) ? undefined : targets.find((one) => one && checkout.isProtected(one));
    return (
      target && `pushes to the protected branch ${JSON.stringify(target)}. Push another branch and open a pull request`
    );
  }
  const parsed = argumentsOf(git);
  if (!runsHooks(subcommand) || parsed.has(...list(COMMITS[subcommand] ?? ""))) return undefined;
  const sources = parsed.operands.map(({ text }) => text).slice(subcommand === "pull" ? 1 : 0);
  if (subcommand === "rebase" && sources[1]) checkout.switchTo(sources.pop() ?? "");
  const { branch } = checkout;
  if (!branch || !checkout.isProtected(branch)) return undefined;
  const isOwnCopy = (name: string) =>
    /^(?:@\{u\w*\}|FETCH_HEAD)$/.test(name) ||
    name === branch ||
    (name.endsWith(`/${branch}`) && !checkout.branches().includes(name));
  if (UPDATES.includes(subcommand) && !parsed.has("--continue") && sources.every(isOwnCopy)) return undefined;
  // A repository's first commit has no branch to start from.
  if (checkout.made !== "clone" && !checkout.ask("rev-parse", "-q", "--verify", "HEAD") && !checkout.branches()[1])
    return undefined;
  return `commits to the protected branch ${JSON.stringify(branch)}. Start a branch first: git switch -c <name>`;
}

/** The branches that a push writes or deletes. */
function pushedTo(git: GitCommand, checkout: Checkout): string[] {
  const parsed = argumentsOf(git);
  const { branch } = checkout;
  const setting = (key: string) => checkout.config(git, key).at(-1);
  const [named, ...words] = parsed.operands;
  const given = words.map(spelled).filter((text, at, all) => text !== "tag" && all[at - 1] !== "tag");
  if (parsed.has("--mirror")) return [...checkout.branches(), "main", "master"];
  if (parsed.has("--all", "--branches")) return checkout.branches();
  if (words.length === 0 && parsed.has("--tags")) return [];

  const mode = setting("push.default");
  const upstreamOf = (name: string) =>
    mode === "upstream" || mode === "tracking" ? setting(`branch.${name}.merge`) : undefined;
  const byDefault = () => {
    const remote =
      named?.text ??
      setting(`branch.${branch}.pushRemote`) ??
      setting("remote.pushDefault") ??
      setting(`branch.${branch}.remote`) ??
      "origin";
    const stored = checkout.config(git, `remote.${remote}.push`);
    if (stored.length > 0) return stored;
    if (mode === "matching" || setting(`remote.${remote}.mirror`) === "true") return [":"];
    return mode === "nothing" || !branch ? [] : [branch];
  };
  return (words.length > 0 ? given : byDefault()).flatMap((refspec) => {
    const [source = "", target] = refspec.replace(/^\+/, "").split(":");
    if (source === "" && target === "") return checkout.branches();
    const isHead = source === "HEAD" || source === "@";
    const mapped = target ?? (isHead ? branch : (!parsed.has("-d", "--delete") && upstreamOf(source)) || source);
    const name = mapped.replace(/^(?:refs\/)?heads\/|^refs\/(?=\*)/, "");
    if (!name.includes("*")) return name.startsWith("refs/") ? [] : name;
    return checkout.branches().filter((one) => one.startsWith(name.split("*")[0] ?? ""));
  });
}

/** A word, with `$(git branch --show-current)` and its kin as HEAD. */
function spelled({ parts }: ShellWord): string {
  const isHead = (from: readonly ShellCommand[] = []) =>
    from.some(({ program, args }) => CURRENT_BRANCH.test([program, ...args].join(" ")));
  return parts.map(({ text, from }) => (isHead(from) ? "HEAD" : text)).join("");
}
