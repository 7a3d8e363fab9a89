import { existsSync, readdirSync } from "node:fs";
import { join, parse, relative, resolve } from "node:path";
import { attempt, KitError, slashed, suggest } from "@kit/shared";
import type { Group } from "./find-installed.ts";
import type { Installed } from "./installed.ts";
import { templateNames } from "./templates.ts";

export const BUNDLE_PREFIX = "bundle:";

interface Place {
  cwd: string;
  projectDir: string;
  kitDir: string | undefined;
  groups: readonly Group[];
}

/** What a word stands for in a command that runs hooks on trial: installed hooks or a bundle, else a template, else a file. */
export function hooksNamed(
  word: string,
  place: Place,
): { installed: Installed[] } | { template: string } | { file: string } {
  const all = place.groups.flatMap((group) => group.installed);
  const installed = all.filter(
    ({ item: { name, bundle } }) => name === word || (bundle && [bundle, BUNDLE_PREFIX + bundle].includes(word)),
  );
  if (installed.length > 0) return { installed };
  const templates = place.kitDir ? templateNames(place.kitDir) : [];
  const file = resolve(place.cwd, word);
  if (!templates.includes(word) && existsSync(file)) return { file };
  // The config that cannot be read may hold this name, with options.
  const [unreadable] = place.groups.flatMap((group) => group.errors);
  if (unreadable) throw unreadable;
  if (templates.includes(word)) return { template: word };

  const names = all.flatMap(({ item: { name, bundle } }) => (bundle ? [name, BUNDLE_PREFIX + bundle] : name));
  const hint = fileHint(word, place) ?? suggest(word, [...new Set([...names, ...templates])]);
  throw new KitError("usage", `"${word}" is not an installed hook or bundle, a template or a file.${hint}`);
}

/** A hook that has been written but not installed has no name yet. */
function fileHint(word: string, { cwd, projectDir }: Place): string | undefined {
  const folder = join(projectDir, ".claude/hooks");
  const file = attempt(() => readdirSync(folder))?.find((one) => parse(one).name === word && one !== word);
  return file && ` For the file, write ${slashed(relative(cwd, join(folder, file)))}`;
}
