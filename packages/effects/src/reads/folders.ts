import { type Dirent, readdirSync } from "node:fs";
import { dirname } from "node:path";
import ignore, { type Ignore } from "ignore";
import { gitList, namesPrograms } from "../ask-git.ts";
import { checkoutRoot, gitFile, gitFolders, realPath } from "../checkout.ts";
import type { FolderFilter } from "../file-read.ts";
import { NOT_SEARCHED } from "../folders.ts";
import { join, relative } from "../paths.ts";
import { pathMatcher } from "../patterns.ts";

const MAX_FOLDERS = 20_000;
/** Git has taken this long only if it ran out of time. */
const SLOW_MS = 4000;

/** The ignore rules of one folder. They are parsed when first needed. */
interface Rules {
  folder: string;
  text: string;
  parsed?: Ignore;
}

const within = (folder: string, path: string) => relative(folder, path);

/** The wanted files that a filter lets through, nearest first. It ends with `undefined` if it could not look at all. */
export function* filesIn(
  root: string,
  filter: FolderFilter,
  accepts: (path: string) => boolean,
): Generator<string | undefined> {
  const { picks = () => true, newlyIgnored } = filter;
  const isNewlyIgnored = newlyIgnored && pathMatcher(newlyIgnored);
  const wanted = (path: string) => accepts(path) && !isNewlyIgnored?.(within(root, path));
  const top = filter.skipsIgnored || filter.git ? checkoutRoot(root) : undefined;
  if (filter.git && top && !namesPrograms(top)) return yield* listedByGit(root, filter.git, wanted);
  // With no repository, only files that are new to git count: the line may make one before it adds them.
  if (filter.git && !top && !filter.git.includes("-o")) return;

  const paths = filter.git
    ?.slice(filter.git.indexOf("--") + 1 || Infinity)
    .filter((path) => path !== "." && path[0] !== ":");
  const passes = testOf(root, paths ? { ...filter, names: paths } : filter);
  const ignoreFiles = filter.skipsIgnored ? [...(top || filter.git ? [".gitignore"] : []), ".ignore", ".rgignore"] : [];
  const queue = [{ folder: root, depth: 1, outer: top && filter.skipsIgnored ? outerRules(root, top) : [] }];
  for (const [count, { folder, depth, outer }] of queue.entries()) {
    if (count >= MAX_FOLDERS) return yield undefined;
    const entries = entriesOf(folder);
    const own = ignoreFiles.filter((file) => entries.some(({ name }) => name === file));
    const rules =
      own.length > 0 ? [{ folder, text: own.map((file) => gitFile(join(folder, file))).join("\n") }, ...outer] : outer;
    for (const entry of entries) {
      const path = folder.endsWith("/") ? folder + entry.name : `${folder}/${entry.name}`;
      if (entry.isDirectory()) {
        if (depth !== filter.depth && !NOT_SEARCHED.includes(entry.name) && passes(path, entry, rules))
          queue.push({ folder: path, depth: depth + 1, outer: rules });
      } else if (
        entry.isSymbolicLink() ? filter.followsLinks && (wanted(path) || wanted(realPath(path))) : wanted(path)
      ) {
        if (passes(path, entry, rules) && picks(path)) yield path;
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
    const isSkipped = filter.skipsHidden && entry.name[0] === "." && (slash !== "" || !named);
    // It also reads one that an ignore file lets back in, as `!.env.test` does.
    return !(isIgnored(rules, path, slash) ?? isSkipped);
  };
}

/** `*.{js,ts}` as two patterns. */
function spellings(pattern: string): string[] {
  const [, start, choices, end] = /^([^{]*)\{([^{}]*)\}([^{]*)$/.exec(pattern) ?? [];
  return choices?.split(",").map((choice) => `${start}${choice}${end}`) ?? [pattern.replace(/\{.*\}/, "*")];
}

function isIgnored(rules: readonly Rules[], path: string, slash: string): boolean | undefined {
  for (const one of rules) {
    one.parsed ??= ignore({ ignorecase: false, allowRelativePaths: true }).add(one.text);
    const { ignored, unignored } = one.parsed.test(within(one.folder, path) + slash);
    if (ignored || unignored) return ignored;
  }
  return undefined;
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

/** Only git knows what is tracked or changed. If it fails, so would the command. */
function listedByGit(
  cwd: string,
  [subcommand = "", ...args]: readonly string[],
  wanted: (path: string) => boolean,
): (string | undefined)[] {
  const start = Date.now();
  // Neither a signature check nor a bare repository's config, which a clone can carry, may start a program.
  const names = gitList(
    cwd,
    "-c",
    "safe.bareRepository=explicit",
    "-c",
    "log.showSignature=false",
    subcommand,
    "-z",
    ...args,
  );
  if (!names) return Date.now() - start > SLOW_MS ? [undefined] : [];
  return names.map((name) => join(cwd, name)).filter(wanted);
}
