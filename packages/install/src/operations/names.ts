import { BUNDLE_PREFIX } from "@kit/host";
import { KitError, suggest } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { type Destination, unique } from "./operation.ts";

/** Templates that are installed together. */
export interface Bundle {
  name: string;
  description: string;
  templates: string[];
}

/** The items that a hook's name or `bundle:<name>` stands for. */
export function itemsNamed(word: string, items: readonly HookEntry[], bundles: readonly Bundle[]): HookEntry[] {
  const named = items.filter((item) => item.name === word);
  if (named.length > 0 || !word.startsWith(BUNDLE_PREFIX)) return named;
  const bundle = word.slice(BUNDLE_PREFIX.length);
  const members = bundles.find(({ name }) => name === bundle)?.templates ?? [];
  return items.filter((item) => item.bundle === bundle || (item.template === item.name && members.includes(item.name)));
}

export function notInstalled(word: string, items: readonly HookEntry[], { scope, projectDir }: Destination): KitError {
  const bundles = items.flatMap(({ bundle }) => (bundle ? BUNDLE_PREFIX + bundle : []));
  const choices = unique([...items.map((item) => item.name), ...bundles]);
  const hint = suggest(bundles.includes(BUNDLE_PREFIX + word) ? BUNDLE_PREFIX + word : word, choices);
  const where = scope === "user" ? "for this user" : `in ${projectDir}`;
  return new KitError("usage", `No hook named "${word}" is installed ${where}.${hint}`);
}
