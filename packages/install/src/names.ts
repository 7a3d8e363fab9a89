import { KitError, suggest } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import type { Job } from "./job.ts";
import { BUNDLE_PREFIX, bundlesOf } from "./templates.ts";

/** The entries that a hook's name or `bundle:<name>` stands for. */
export function entriesNamed(word: string, entries: readonly HookEntry[], kitDir: string): HookEntry[] {
  const named = entries.filter((entry) => entry.name === word);
  if (named.length > 0 || !word.startsWith(BUNDLE_PREFIX)) return named;
  const bundle = word.slice(BUNDLE_PREFIX.length);
  const members = bundlesOf(kitDir).find(({ name }) => name === bundle)?.templates ?? [];
  return entries.filter(
    (entry) => entry.bundle === bundle || (entry.template === entry.name && members.includes(entry.name)),
  );
}

export function notInstalled(word: string, entries: readonly HookEntry[], { scope, realm }: Job): KitError {
  const bundles = entries.flatMap(({ bundle }) => (bundle ? BUNDLE_PREFIX + bundle : []));
  const choices = [...new Set([...entries.map((entry) => entry.name), ...bundles])];
  const hint = suggest(bundles.includes(BUNDLE_PREFIX + word) ? BUNDLE_PREFIX + word : word, choices);
  const where = scope === "user" ? "for this user" : `in ${realm.projectDir}`;
  return new KitError("usage", `No hook named "${word}" is installed ${where}.${hint}`);
}
