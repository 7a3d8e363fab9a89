import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import {
  askGit,
  checkoutDirOf,
  checkoutRoot,
  filesInPatch,
  findRead,
  gitConfigText,
  gitMayRunPrograms,
  isSecretFile,
  listedArguments,
  type ListedArguments,
  namedPaths,
  type PlainCommand,
  plainCommands,
  projectPaths,
  readFileText,
  shellReads,
  type ShellWord,
  slashed,
} from "@kit/effects";
import { defineHook, preapprove } from "@kit/runtime";

// Only what is listed is approved. `[ab]` is `-a -b`, `=` marks a flag with a value, `?` one whose value is optional,
// `-#` a count, and `+` a program that takes all after its first operand for operands, as on macOS.

const SEARCH = `-- [EFHinoqsvwxclIa] [emABC]= --regexp= --max-count= --context= --after-context= --before-context= --count
  --line-number --ignore-case --fixed-strings --word-regexp --invert-match --only-matching --files-with-matches --quiet
  --files-without-match --with-filename --no-filename`;

/** Their operands are paths, after a script or a pattern for those in SCRIPTS. */
const PROGRAMS: Record<string, string> = {
  ls: "+ -- [1aAbBcCdfFgGhiklmnopqrRsStuUvxX] --all --almost-all --human-readable --color? --group-directories-first",
  tree: "[adfiFhpsCDn] [LIP]= --dirsfirst --gitignore --noreport --prune --du",
  find: `-name= -iname= -path= -ipath= -regex= -iregex= -type= -maxdepth= -mindepth= -size= -mtime= -mmin= -perm= -printf=
    -newer= -empty -not -and -or -a -o -prune -print -print0 -ls -quit -executable`,
  du: "+ -- [achkms] -d= --max-depth= --summarize --human-readable --exclude=",
  stat: "+ -- -c= --format=",
  "realpath readlink": "+ -- [ef]",
  "test [": "[defLrswx]",
  cat: "+ -- [AbeEnstTv] --number",
  "head tail": "+ -- -# [qv] [nc]= --lines= --bytes=",
  wc: "+ -- [clLmw] --lines --words --bytes --chars",
  nl: "+ -- [bnsvw]=",
  "tac rev cksum md5sum sha1sum sha256sum sha512sum": "+ --",
  shasum: "+ -- -a=",
  file: "+ -- [bi] --mime --mime-type",
  od: "+ -- [bcx] [AtN]=",
  xxd: "+ [cgls]=",
  hexdump: "+ -C [ns]=",
  cut: "+ -- -s [bcdf]= --delimiter= --fields=",
  sort: "+ -- [bdfghMnrsuVz] [kt]= --reverse --unique --numeric-sort",
  uniq: "+ [cdiu] --count",
  column: "+ -t -s=",
  paste: "+ -s -d=",
  comm: "+ [123]",
  "diff cmp": "+ -- [bBqsuwy] -U= --brief --unified? --color?",
  "grep egrep fgrep": `${SEARCH} -# [rRhLP] --recursive --extended-regexp --color? --include= --exclude= --exclude-dir=`,
  rg: `${SEARCH.replace("E", "")} [NSUP] [gtTM]= --glob= --type= --type-not= --files --hidden --smart-case --multiline --no-heading
    --heading --no-line-number --column --vimgrep --json --stats --count-matches --color= --sort= --max-depth= --max-columns=`,
  sed: "+ [nEr] -e= --quiet",
  awk: "+ -F=",
  jq: "[cejrsSMC] --raw-output --compact-output --slurp --sort-keys --exit-status --tab",
};

/** They open no file. Each has its flags, and what its operands must look like. */
const TEXT_PROGRAMS: Record<string, [flags: string, operands: RegExp]> = {
  "pwd true false whoami nproc": ["[LP]", /^$/],
  uname: ["[amrs]", /^$/],
  date: ["[uR] -I?", /^(?:\+[^\0]*)?$/],
  "which type": ["-a", /^[\w.\0-]+$/],
  "basename dirname": ["", /^/],
  tr: ["[cds]", /^/],
  seq: ["", /^[\d\0]{1,12}$/],
  // `%n` assigns to a variable, and zsh evaluates what `%d` is given.
  printf: ["", /^(?:[^%\\\0]|%%|%-?\d*s|\\[nt])*(?:\0|$)/],
};

const sedRegExp = (end: string) => String.raw`(?:[^${end}\\[\n]|\\.|\[(?:\^|(?!\^))(?:[^\]${end}\\[\n]|\[:\w+:\])+\])*`;
const SED_LINE = String.raw`(?:\d+|\$|/${sedRegExp("/")}/)`;
const SED_REPLACE = ["/", "[|]", "#"].map((end) => {
  const mark = end.replaceAll(/[[\]]/g, "");
  return String.raw`s${end}${sedRegExp(mark)}${end}(?:[^${mark}\\\n]|\\.)*${end}[gpiI\d]*`;
});
const SED = `^(?: *(?:${SED_LINE}(?:,\\+?${SED_LINE})?!? ?)?(?:[pdq=]|${SED_REPLACE.join("|")})(?:;|$))+$`;

/** Whether a script keeps to its input: it neither runs, writes nor opens anything, nor reads the environment. */
const SCRIPTS: Record<string, (script: string) => boolean> = {
  "grep egrep fgrep rg": () => true,
  sed: (script) => new RegExp(SED).test(script),
  awk: (script) =>
    !/system|getline|extension|ENV|ARG|PROCINFO|[A-Z]TAB|@|\\\n|\{.*>|\|/s.test(script.replaceAll("||", " ")),
  jq: (script) => !/(?<!\.)\b(?:env|import|include|modulemeta)\b|ENV/.test(script),
};

/** Values of these flags decide which files are searched, so they must be ones that kit reads as the program does. */
const FILTERS: Record<string, RegExp> = {
  "-g --glob": /^!?[\w.*/-]*(?:\{[\w.,]+\}[\w.*]*)?$/,
  "--include": /^[\w.-]*\*?[\w.-]*$/,
  "-t --type": /^(?:c|cpp|css|go|html|java|js|json|markdown|md|py|python|ruby|rust|sql|toml|ts|typescript|yaml)$/,
};

const COMMITS = `-- -# [iE] [nSG]= --max-count= --skip= --all --branches? --tags? --remotes? --author= --committer= --grep= --since=
  --until= --after= --before= --merges --no-merges --first-parent --reverse --left-right --oneline --graph --decorate?
  --no-decorate --pretty? --format? --date= --abbrev-commit --abbrev? --follow`;
const SUMMARIES = "-s --no-patch --stat? --shortstat --numstat --name-only --name-status --summary --quiet";
const DIFFS = `-- ${SUMMARIES} [pwb] [UM]? --patch --unified? --word-diff? --cached --staged --merge-base --diff-filter=
  --color? --no-color --no-ext-diff --exit-code --check --ignore-all-space --find-renames?`;
const REFS = "--list --sort= --format= --contains? --merged? --no-merged? --points-at=";

/** Git's subcommands, each with its flags. Where there is a pattern, its arguments must fit that too. */
const GIT: Record<string, [flags: string, args?: RegExp]> = {
  status: ["-- [sbz] -u? --short --branch --long --porcelain? --untracked-files? --ignored? --show-stash"],
  diff: [DIFFS],
  "log show": [`${COMMITS} ${DIFFS}`],
  "rev-list shortlog": [`${COMMITS.replace("[nSG]=", "")} [nse] --count --summary --numbered`],
  reflog: ["-# -n= --oneline --date= --all", /^(?:-|show(?: |$)|$)/],
  blame: ["-- [wsel] -L= --porcelain --line-porcelain --date="],
  grep: [`${SEARCH} [hLP] --name-only --heading --break`],
  "ls-files": ["-- [cdmosz] --cached --deleted --modified --others --stage --exclude-standard --error-unmatch"],
  "ls-tree": ["-- [dlrt] --name-only"],
  "rev-parse": [
    "-q --abbrev-ref? --short? --verify --quiet --show-toplevel --show-prefix --git-dir --git-common-dir --is-inside-work-tree --symbolic-full-name",
  ],
  "merge-base": ["--is-ancestor --fork-point"],
  describe: ["--tags --always --long --abbrev? --exact-match"],
  "check-ignore": ["-- [qv]"],
  "show-ref for-each-ref": ["--heads --tags --sort= --format= --count="],
  branch: [`${REFS} [arv] --all --remotes --verbose --show-current --no-color`],
  tag: [`${REFS} -l -n?`],
  stash: ["--oneline --stat", /^list(?: --oneline)?$|^show(?: --stat)?(?: stash@\{\d+\})?$/],
  worktree: ["--porcelain", /^list\b/],
  remote: ["-v --verbose", /^(?:-v|--verbose|get-url [\w-]+|)$/],
  config: [
    "--get --local",
    /^(?:--local )?(?:--get |get )?(?:user\.(?:name|email)|init\.defaultBranch|remote\.\w+\.url)$/,
  ],
};

/** Too doubtful to refuse as secrets, and too doubtful to approve. */
const SENSITIVE =
  /\/\.git\/(?!HEAD$)|\/(?:\.htpasswd|settings\.local\.json|\.\w+_history)$|\.(?:tfstate|tfvars|keystore)\b[^/]*$|(?:secret|credential|service[-_]?account)[^/.]*(?:\/[^/.]*)?(?:\.(?:json|ya?ml|toml|ini|txt|csv))?$/i;
/** Often committed, and now and then with a token. A search may open one in which there is no sign of that. */
const MAY_HOLD_TOKEN = /[/\\]\.(?:npmrc|yarnrc\.yml|envrc|mcp\.json)$/i;
const CREDENTIALS = /:\/\/(?!git@)[^/\s]*@|extraheader|password|token/i;
/** Any other field of the call, if set, may leave the sandbox or the foreground. */
const PLAIN_FIELDS = new Set(["command", "description", "timeout", "initial_wait"]);

export default defineHook({
  description: "Skips the prompt for shell lines that only read the project, and no secret",
  // An approval at PermissionRequest would override the user's own `ask` rules.
  on: "PreToolUse",
  tools: ["Bash", "PowerShell"],
  onlyApproves: true,
  onFailure: "continue",
  accepts: {},
  run(event, { projectDir }) {
    if (Object.entries(event.tool_input).some(([name, value]) => value && !PLAIN_FIELDS.has(name))) return;
    const commands = plainCommands(event);
    const project = commands && new Project(projectDir);
    if (project && !project.holds(homedir()) && commands.every((one) => onlyReads(one, project))) return preapprove();
  },
});

class Project {
  readonly #within: (file: string) => string | undefined;
  readonly dir: string;

  constructor(dir: string) {
    this.dir = dir;
    this.#within = projectPaths(dir);
  }

  holds = (path: string): boolean => this.#within(join(path, "_")) !== undefined;

  /** Whether a path is in the project and no secret. */
  isOpen = (path: string): boolean => {
    const inside = this.#within(join(path, "_"))?.slice(0, -2);
    return (
      inside !== undefined &&
      !isSecretFile(path) &&
      !MAY_HOLD_TOKEN.test(path) &&
      ((isFolder(path) && !/\.git\//.test(inside)) || !SENSITIVE.test(`/${inside}`))
    );
  };

  /** The paths that these words name, if all are open. */
  open(words: readonly ShellWord[], cwd: string): string[] | undefined {
    const paths = words.flatMap((word) => namedPaths(word, cwd) ?? [undefined]);
    return paths.every((path): path is string => path !== undefined && this.isOpen(path)) ? paths : undefined;
  }
}

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();
const rowFor = <Row>(table: Record<string, Row>, name: string) =>
  Object.entries(table).find(([names]) => names.split(" ").includes(name))?.[1];
const textsOf = (words: readonly ShellWord[]) => words.map(({ text }) => text);
const valuesOf = ({ flags }: ListedArguments, ...names: string[]) =>
  flags.flatMap(([name, value]) => (names.includes(name) ? value : []));
const has = (given: ListedArguments, ...names: string[]) => valuesOf(given, ...names).length > 0;

function onlyReads(command: PlainCommand, project: Project): boolean {
  const { program, words, cwd, redirects } = command;
  const inputs = redirects.flatMap(({ operator, target }) => (operator === "<" && target) || []);
  if (!isFolder(cwd) || !project.holds(realpathSync(cwd))) return false;
  if (project.open(inputs, cwd)?.some(isFolder) !== false) return false;
  if (program === "git") return gitOnlyReads(words, cwd, project);
  if (program === "echo")
    return (
      project.open(
        words.filter(({ glob, parts }) => glob && !parts.some(({ from }) => from)),
        cwd,
      ) !== undefined
    );
  if (program === "cd") {
    const isPlain =
      words.length === 1 && !words[0]?.glob && /^[^+-]/.test(command.args[0] ?? "") && !process.env.CDPATH;
    return isPlain && project.open(words, cwd)?.every(isFolder) === true;
  }

  const [flags, shape] = rowFor(TEXT_PROGRAMS, program) ?? [rowFor(PROGRAMS, program)];
  const given = flags !== undefined && listedArguments(words, flags);
  if (!given) return false;
  if (shape) return !words.some(({ glob }) => glob) && shape.test(textsOf(given.operands).join("\0"));

  const isHarmless = has(given, "--files") ? undefined : rowFor(SCRIPTS, program);
  const files = isHarmless ? afterScript(given, isHarmless, program !== "jq") : given.operands;
  const paths = files && project.open(files, cwd);
  if (!paths) return false;
  // Their second operand is their output.
  if (program === "uniq" || program === "xxd") return files.length < 2 && !files[0]?.glob;
  if (program === "find") return valuesOf(given, "-newer").every((name) => /^\w[\w.-]*$/.test(name));
  // On macOS a late `-e` is a file, and the first operand is still the script.
  if (program === "sed") return !files.some(({ text }) => text[0] === "-");
  if (program === "diff") return !paths.some(isFolder);
  if (program === "test" || program === "[") return !words.some(({ glob }) => glob);
  if (!isHarmless || !/grep|rg/.test(program)) return true;

  const isDeep = program === "rg" || has(given, "-r", "-R", "--recursive");
  const isFed = program === "rg" && command.channels.stdin !== undefined;
  const folders = files.length > 0 ? paths.filter(isFolder) : isFed ? [] : [slashed(realpathSync(cwd))];
  if (has(given, "-R") && mayHoldLink(folders)) return false;
  return !isDeep || folders.every((folder) => searchIsOpen(folder, command, given));
}

/** `grep -R` follows links, which may lead anywhere. A big tree is taken to have one. */
function mayHoldLink(folders: readonly string[]): boolean {
  const all = [...folders];
  for (const folder of all) {
    const entries = readdirSync(folder, { withFileTypes: true });
    if (all.length > 500 || entries.some((entry) => entry.isSymbolicLink())) return true;
    for (const entry of entries) if (entry.isDirectory()) all.push(join(folder, entry.name));
  }
  return false;
}

/** The operands that are files. A script is the first operand, unless `-e` gives it. */
function afterScript(given: ListedArguments, isHarmless: (script: string) => boolean, byFlag: boolean) {
  const scripts = byFlag ? valuesOf(given, "-e", "--regexp") : [];
  if (scripts.length > 0) return scripts.every(isHarmless) ? given.operands : undefined;
  const [script, ...files] = given.operands;
  return script && !script.glob && isHarmless(script.text) ? files : undefined;
}

/** Whether a recursive search opens no secret. Neither its pattern nor what it excludes is relied on. */
function searchIsOpen(path: string, command: PlainCommand, given: ListedArguments): boolean {
  if (given.flags.some(([name, value]) => rowFor(FILTERS, name)?.test(value) === false)) return false;
  const filter = shellReads([command]).find((read) => read.folder)?.folder ?? {};
  // After an `--exclude`, grep reads even the files that no `--include` names.
  const names = has(given, "--exclude") ? [] : (filter.names ?? []);
  const folder = { ...filter, names, globs: filter.globs?.filter((glob) => glob[0] !== "!") ?? [] };
  const readsGitData = !folder.skipsHidden || folder.globs.length > 0;
  if (path.endsWith(".git") || (readsGitData && CREDENTIALS.test(gitConfigText(path)))) return false;
  return !findRead([{ path, folder, fate: "printed" }], (file) => isUnsearchable(file, path));
}

function isUnsearchable(file: string, folder: string): boolean {
  if (isSecretFile(file) || SENSITIVE.test(file.slice(dirname(folder).length))) return true;
  return MAY_HOLD_TOKEN.test(file) && /token|key|secret|pass|auth|:\/\/\S*@/i.test(readFileText(file) ?? "");
}

function gitOnlyReads(all: readonly ShellWord[], cwd: string, project: Project): boolean {
  const [first, ...words] = all;
  if (!first || first.glob) return false;
  if (first.text === "--version") return words.length === 0;
  if (first.text === "--no-pager") return gitOnlyReads(words, cwd, project);
  if (first.text === "-C") {
    const folder = words[0]?.glob === false && project.open(words.slice(0, 1), cwd)?.at(-1);
    return !!folder && isFolder(folder) && gitOnlyReads(words.slice(1), folder, project);
  }

  const [subcommand, args] = [first.text, textsOf(words)];
  const [flags, shape] = rowFor(GIT, subcommand) ?? [];
  const given = flags !== undefined && listedArguments(words, flags);
  // `%G?` and its kin start gpg.
  if (!given || shape?.test(args.join(" ")) === false || args.some((arg) => /%G|%\(\*?signature/.test(arg)))
    return false;
  if (given.flags.some(([name, value]) => value[0] === "-" && name !== "--sort")) return false;
  const isOwn = checkoutRoot(realpathSync(cwd)) === checkoutRoot(realpathSync(checkoutDirOf(cwd, project.dir)));
  const operands = subcommand === "grep" ? afterScript(given, () => true, true) : given.operands;
  if (!isOwn || gitMayRunPrograms(cwd) || !operands || !project.open(operands, cwd)) return false;

  const names = textsOf(operands);

  switch (subcommand) {
    case "branch":
    case "tag":
      // Otherwise an operand is a name to create.
      return names.length === 0 || has(given, "-l", "--list", "--contains", "--merged", "--no-merged");
    case "remote":
    case "config":
      return (
        !CREDENTIALS.test(askGit(cwd, "remote", "-v") ?? "") &&
        !CREDENTIALS.test(gitConfigText(checkoutRoot(cwd) ?? cwd))
      );
    case "grep": {
      // An operand that is no path is a revision, which has other files.
      const paths = args.includes("--")
        ? args.slice(args.indexOf("--") + 1)
        : names.filter((name) => existsSync(join(cwd, name)));
      if (paths.length < names.length) return false;
      const listed = askGit(cwd, "ls-files", "-z", "--", ...(operands.some(({ glob }) => glob) ? [] : names));
      const files = listed
        ?.split("\0")
        .filter(Boolean)
        .map((name) => slashed(join(cwd, name)));
      return files?.every((file) => project.holds(file) && !isUnsearchable(file, cwd)) === true;
    }
    case "diff":
    case "log":
    case "show": {
      const isSummary = subcommand === "log" || has(given, ...SUMMARIES.replace("?", "").split(" "));
      const showsLines = !isSummary || has(given, "-p", "--patch", "-U", "--unified", "--word-diff", "--check");
      // A summary does not keep `git show` from printing a file.
      if (!showsLines && (subcommand !== "show" || !names.some((name) => /:|[\da-f]{4}/i.test(name)))) return true;
      if (operands.some(({ glob }) => glob)) return false;
      return filesInPatch(cwd, [subcommand, ...args], names)?.every(project.isOpen) === true;
    }
    default:
      return true;
  }
}
