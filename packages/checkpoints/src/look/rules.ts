// Which files a look covers. git applies the rules; the store has a copy of the last look's, to tell a file that is new
// from one that is only no longer ignored.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gitFile, gitFolders, realPath } from "@kit/effects/checkout";
import { attempt, homeDir, kitHome } from "@kit/shared";
import { fromKey, type GitIndex } from "../store/git-index.ts";
import { askProject, git, gitMeanwhile, items } from "../store/git.ts";
import type { Held } from "../store/lock.ts";
import { type Name, onDisk, parentOf, readable } from "../store/names.ts";
import { replaceFile } from "../store/store.ts";
import { type Change, isLink } from "../store/version.ts";

/** What tools make and can make again. Ignored where there is no repository, and never searched for patterns. */
const MADE_BY_TOOLS = "node_modules .venv venv __pycache__ .tox .gradle .next .turbo .cache target dist".split(" ");
/** Where an undo writes a file before it takes its place. */
export const UNDO_FILE = ".kit-undo-in-progress";

/** Brings the rules from outside the tree up to date, and tells whether they differ from the last look's. */
export function refreshExcludes(held: Held, findGlobal: boolean): boolean {
  const { root, folder, state } = held;
  let text = MADE_BY_TOOLS.map((name) => `${name}/\n`).join("");
  if (existsSync(`${root}/.git`)) {
    if (findGlobal || !state.globalExcludes) {
      const named = readable(askProject(held, root, ["config", "--path", "core.excludesFile"])).trim();
      const usual = `${process.env.XDG_CONFIG_HOME || `${homeDir()}/.config`}/git/ignore`;
      state.globalExcludes = resolve(root, named || usual);
    }
    const files = [state.globalExcludes, `${gitFolders(root).shared}/info/exclude`];
    text = files.map((file) => `${gitFile(file).replace(/^\uFEFF/, "")}\n`).join("");
  }
  if (gitFile(`${folder}/excludes`) !== text.trimEnd()) replaceFile(`${folder}/excludes`, text);
  return gitFile(`${folder}/rules-excludes`) !== text.trimEnd();
}

export function isRulesFile({ name }: Change): boolean {
  return name === ".gitignore" || name.endsWith("/.gitignore");
}

export function rememberRules({ root, folder }: Held, changed: readonly Change[]): void {
  replaceFile(`${folder}/rules-excludes`, gitFile(`${folder}/excludes`));
  for (const { name, after } of changed) {
    const copy = onDisk(`${folder}/rules`, name);
    attempt(() => {
      rmSync(copy, { force: true, recursive: true });
      if (!after || isLink(after)) return;
      mkdirSync(onDisk(`${folder}/rules`, parentOf(name)), { recursive: true, mode: 0o700 });
      writeFileSync(copy, readFileSync(onDisk(root, name)), { mode: 0o600 });
    });
  }
}

/** Runs `git ls-files` on the checkout, by today's rules or the last look's. Without an index, on the saved one. */
export function listFiles(
  held: Held,
  args: readonly string[],
  index?: GitIndex,
  { byOldRules = false }: { byOldRules?: boolean } = {},
): Name[] {
  const { folder } = held;
  if (byOldRules) mkdirSync(`${folder}/rules`, { recursive: true, mode: 0o700 });
  if (index) writeFileSync(`${folder}/scratch`, index.bytes, { mode: 0o600 });
  const { start, env } = listing(held, index ? "scratch" : "index", byOldRules);
  return items(git(held, [...start, ...args], { env })).map(fromKey);
}

/** The same on the saved index, without blocking. `output` names a file for it in the store. Undefined if git fails. */
export function listFilesMeanwhile(held: Held, args: readonly string[], output: string): Promise<Name[] | undefined> {
  const { start, env } = listing(held, "index", false);
  return gitMeanwhile(held, [...start, ...args], env, output).then((listed) => listed && items(listed).map(fromKey));
}

function listing({ root, folder }: Held, index: string, byOldRules: boolean) {
  const [tree, excludes] = byOldRules ? [`${folder}/rules`, "rules-excludes"] : [root, "excludes"];
  const start = ["-C", tree, "-c", `core.excludesFile=${folder}/${excludes}`, "ls-files", "-z"];
  return { start, env: { GIT_WORK_TREE: tree, GIT_INDEX_FILE: `${folder}/${index}` } };
}

/** The arguments that list what is not in the index, with a new folder as one name. */
export function newFileArgs(held: Held): string[] {
  return ["--others", "--directory", ...usualRules(held)];
}

/** The project's ignore rules, less the patterns. */
export function usualRules(held: Held): string[] {
  return ["--exclude-standard", ...excluding([...namedPatterns(held).map((one) => `!${one}`), ...neverCovered(held)])];
}

/** Rules that leave only what the patterns name, in ignored folders too. */
export function searchRules(held: Held): string[] {
  const named = namedPatterns(held);
  const skipped = MADE_BY_TOOLS.filter((name) => !named.some((pattern) => pattern.split("/").includes(name)));
  return excluding(["*", "!*/", ...named.map((one) => `!${one}`), ...skipped, ...neverCovered(held)]);
}

/** The patterns that name something, each also as the folder of what it names. */
export function namedPatterns({ state }: Held): string[] {
  const given = Object.keys(state.patterns).flatMap((list) => JSON.parse(list) as string[]);
  return [...new Set(given.map((pattern) => pattern.trim()))]
    .filter((pattern) => /^[^!#]/.test(pattern))
    .sort()
    .flatMap((pattern) => [pattern, `${/\/./.test(pattern) ? "" : "**/"}${pattern.replace(/\/$/, "")}/**`]);
}

function neverCovered({ root }: Held): string[] {
  const own = realPath(kitHome());
  const inside = own.startsWith(`${root}/`) ? [own.slice(root.length).replaceAll(/[*?[\\]/g, "\\$&")] : [];
  return [UNDO_FILE, ...inside];
}

const excluding = (patterns: string[]): string[] => patterns.map((pattern) => `--exclude=${pattern}`);
