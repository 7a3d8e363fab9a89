import { existsSync } from "node:fs";
import { join } from "node:path";
import { BUNDLE_PREFIX, inspectInstalled, templateNames } from "@kit/host";
import type { LoaderOptions } from "@kit/runtime/engine";
import { didYouMean, KitError, nearest, parseJson, readText, suggest } from "@kit/shared";
import { z } from "zod";
import type { Bundle } from "./operations/names.ts";
import { validated } from "./validate.ts";

/** All that `kit install` knows by name. */
export interface Catalog {
  templates: { name: string; description: string; on: string[] }[];
  bundles: Bundle[];
}

const bundlesSchema = z.record(z.string(), z.object({ description: z.string(), templates: z.array(z.string()) }));

export function bundlesOf(kitDir: string): Bundle[] {
  const path = join(kitDir, "templates", "bundles.json");
  const bundles = validated(bundlesSchema, parseJson(readText(path) ?? "{}", path), path);
  return Object.entries(bundles).map(([name, bundle]) => ({ name, ...bundle }));
}

/** The templates that a word such as `python-lint` or `bundle:python` stands for. */
export function templatesFor(word: string, kitDir: string, cwd: string): { template: string; bundle?: string }[] {
  const [names, bundles] = [templateNames(kitDir), bundlesOf(kitDir)];
  if (names.includes(word)) return [{ template: word }];
  const bundle = bundles.find(({ name }) => BUNDLE_PREFIX + name === word);
  if (bundle) return bundle.templates.map((template) => ({ template, bundle: bundle.name }));

  if (bundles.some(({ name }) => name === word))
    throw new KitError("usage", `"${word}" is a bundle, not a template. Run: kit install ${BUNDLE_PREFIX}${word}`);
  // Bundles are compared by their bare names, since the shared prefix would make any word look near.
  const bare = word.startsWith(BUNDLE_PREFIX) ? word.slice(BUNDLE_PREFIX.length) : word;
  const bundleNames = bundles.map(({ name }) => name);
  const nearBundle = nearest(bare, bundleNames);
  const meantBundle = nearBundle && didYouMean(BUNDLE_PREFIX + nearBundle);
  if (word !== bare) {
    const hint = names.includes(bare) ? ` Run: kit install ${bare}` : (meantBundle ?? suggest(bare, bundleNames));
    throw new KitError("usage", `There is no bundle named "${bare}".${hint}`);
  }
  const near = nearest(word, [...names, ...bundleNames.map((name) => BUNDLE_PREFIX + name)]);
  const meant = near ? didYouMean(near) : meantBundle;
  const file = [`./${word}`, `.claude/hooks/${word}.ts`].find((path) => existsSync(join(cwd, path)));
  const hint = file ? ` For the file, write ${file}` : (meant ?? " See: kit install --list");
  throw new KitError("usage", `There is no template named "${word}".${hint}`);
}

/** The templates and bundles of the kit in `kitDir`. */
export async function listTemplates(kitDir: string, loader: LoaderOptions = {}): Promise<Catalog> {
  const target = { scope: "project", projectDir: kitDir, configPath: kitDir } as const;
  const installed = templateNames(kitDir).map((name) => ({ ...target, item: { name, template: name } }));
  const loaded = await inspectInstalled(installed, { ...loader, kitDir });
  const templates = loaded.map(({ installed: { item }, specs = [] }) => ({
    name: item.name,
    description: specs.find((spec) => spec.description)?.description ?? "",
    on: [...new Set(specs.flatMap((spec) => spec.on))],
  }));
  return { templates, bundles: bundlesOf(kitDir) };
}
