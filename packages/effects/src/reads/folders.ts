import { type Dirent, readdirSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { checkoutRoot, gitFile, gitFolders, realPath } from "../checkout.ts";
import type { FolderFilter } from "../file-read.ts";
import { pathMatcher } from "../patterns.ts";

/** Tools fill these with other people's files, and searching them would be slow. */
const NOT_SEARCHED = new Set(["node_modules", ".git", ".venv", "site-packages"]);
const MAX_FOLDERS = 20_000;
const GIT_TIMEOUT_MS = 3000;

/** The ignore rules of one folder. They are parsed when first needed. */
interface Rules {
  folder: string;
  text: string;
  parsed?: Ignore;
}

const within = (folder: string, path: string) => relative(folder, path).replaceAll(sep, "/");

/** The wanted files that a filter lets through, nearest first. It ends with `undefined` if it could not look at all. */
export function* filesIn(
  root: string,
  filter: FolderFilter,
  wanted: (path: string) => boolean,
): Generator<string | undefined> {
  const listed = filter.git && askGit(root, filter.git);
  if (listed === "slow") return yield undefined;
  if (listed) return yield* listed.filter(wanted);
  // Git has failed. If there is no repository yet, the line may make one before it adds files.
  if (filter.git && (!filter.git.includes("-o") || checkoutRoot(root))) return;

  const paths = filter.git?.slice(filter.git.indexOf("--") + 1).filter((path) => path !== "." && path[0] !== ":");
  const passes = testOf(root, paths ? { ...filter, names: paths } : filter);
  const top = filter.skipsIgnored ? checkoutRoot(root) : undefined;
  const ignoreFiles = filter.skipsIgnored ? [...(top || filter.git ? [".gitignore"] : []), ".ignore", ".rgignore"] : [];
  const queue = [{ folder: root, depth: 1, outer: top ? outerRules(root, top) : [] }];
  for (const [count, { folder, depth, outer }] of queue.entries()) {
    if (count >= MAX_FOLDERS) return yield undefined;
    const entries = entriesOf(folder);
    const own = ignoreFiles.filter((file) => entries.some(({ name }) => name === file));
    const rules =
      own.length > 0 ? [{ folder, text: own.map((file) => gitFile(join(folder, file))).join("\n") }, ...outer] : outer;
    for (const entry of entries) {
      const path = folder === sep ? folder + entry.name : folder + sep + entry.name;
      if (entry.isDirectory()) {
        if (depth !== filter.depth && !NOT_SEARCHED.has(entry.name) && passes(path, entry, rules))
          queue.push({ folder: path, depth: depth + 1, outer: rules });
      } else if (
        entry.isSymbolicLink() ? filter.followsLinks && (wanted(path) || wanted(realPath(path))) : wanted(path)
      ) {
        if (passes(path, entry, rules)) yield path;
      }
    }
  }
}

function testOf(root: string, filter: FolderFilter): (path: string, entry: Dirent, rules: readonly Rules[]) => boolean {
  const base = filter.base && !within(realPath(filter.base), root).startsWith("..") ? realPath(filter.base) : root;
  const globs = (filter.globs ?? []).map((glob) => ({
    keeps: glob[0] !== "!",
    matches: pathMatcher(spellings(glob.replace(/^!/, ""))),
  }));
  const named = filter.names?.length ? pathMatcher(filter.names.flatMap(spellings)) : undefined;
  return (path, entry, rules) => {
    const slash = entry.isDirectory() ? "/" : "";
    const glob = globs.findLast(({ matches }) => matches(within(base, path) + slash));
    if (glob) return glob.keeps;
    if (!slash && (globs.some(({ keeps }) => keeps) || named?.(within(root, path)) === false)) return false;
    // Ripgrep reads a hidden file of a type that was asked for.
    if (filter.skipsHidden && entry.name[0] === "." && (slash || !named)) return false;
    return !isIgnored(rules, path, slash);
  };
}

/** `*.{js,ts}` as two patterns. */
function spellings(pattern: string): string[] {
  const [, start, choices, end] = /^([^{]*)\{([^{}]*)\}([^{]*)$/.exec(pattern) ?? [];
  return choices?.split(",").map((choice) => `${start}${choice}${end}`) ?? [pattern.replace(/\{.*\}/, "*")];
}

function isIgnored(rules: readonly Rules[], path: string, slash: string): boolean {
  for (const one of rules) {
    one.parsed ??= ignore({ ignorecase: false, allowRelativePaths: true }).add(one.text);
    const { ignored, unignored } = one.parsed.test(within(one.folder, path) + slash);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules from above a folder, nearest first. A folder that is named is searched even if they ignore it. */
function outerRules(root: string, top: string): Rules[] {
  const rules: Rules[] = [];
  for (let folder = root; folder !== top;) {
    folder = dirname(folder);
    rules.push({ folder, text: gitFile(join(folder, ".gitignore")) });
  }
  rules.push({ folder: top, text: gitFile(join(gitFolders(top).shared, "info", "exclude")) });
  return rules.filter((one) => one.text && (one.folder === root || !isIgnored([one], root, "/")));
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // The program could not read it either.
    return [];
  }
}

/** Only git knows what is tracked or changed. Undefined if it fails, as the command itself would. */
function askGit(cwd: string, [subcommand = "", ...args]: readonly string[]): string[] | "slow" | undefined {
  const { status, stdout, error } = process
    .getBuiltinModule("node:child_process")
    .spawnSync(
      "git",
      ["--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "log.showSignature=false", subcommand, "-z", ...args],
      {
        cwd,
        encoding: "utf8",
        stdio: ["ignore", "pipe", "ignore"],
        timeout: GIT_TIMEOUT_MS,
        maxBuffer: 2 ** 26,
      },
    );
  if (error && (error as NodeJS.ErrnoException).code !== "ENOENT") return "slow";
  return status === 0
    ? stdout
        .split("\0")
        .filter(Boolean)
        .map((path) => join(cwd, path))
    : undefined;
}
