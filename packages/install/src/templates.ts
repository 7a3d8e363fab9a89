import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { inspectInstalled } from "@kit/host";
import type { LoaderOptions } from "@kit/runtime/engine";
import { KitError, parseJson, readText, suggest } from "@kit/shared";
import { z } from "zod";
import { validated } from "./validate.ts";

export const BUNDLE_PREFIX = "bundle:";

/** Templates that are installed together. */
export interface Bundle {
  name: string;
  description: string;
  templates: string[];
}

/** All that `kit install` knows by name. */
export interface Catalog {
  templates: { name: string; description: string; on: string[] }[];
  bundles: Bundle[];
}

const bundlesSchema = z.record(z.string(), z.object({ description: z.string(), templates: z.array(z.string()) }));

export function templatePath(kitDir: string, name: string): string {
  return join(kitDir, "templates", `${name}.ts`);
}

export function templateNames(kitDir: string): string[] {
  const folder = join(kitDir, "templates");
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []).toSorted();
}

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
  const spellings = bundles.map(({ name }) => BUNDLE_PREFIX + name);
  if (word.startsWith(BUNDLE_PREFIX)) {
    const bare = word.slice(BUNDLE_PREFIX.length);
    const hint = names.includes(bare) ? ` Run: kit install ${bare}` : suggestBundle(bare, bundles);
    throw new KitError("usage", `There is no bundle named "${bare}".${hint}`);
  }
  const nearBundle = suggestBundle(word, bundles);
  const nearTemplate = suggest(word, [...names, ...spellings]);
  const file = [`./${word}`, `.claude/hooks/${word}.ts`].find((path) => existsSync(join(cwd, path)));
  const hint = file
    ? ` For the file, write ${file}`
    : ([nearTemplate, nearBundle].find((text) => text.endsWith("?")) ?? " See: kit install --list");
  throw new KitError("usage", `There is no template named "${word}".${hint}`);
}

/** Compares bare names, since the shared prefix would make any word look near. */
function suggestBundle(word: string, bundles: readonly Bundle[]): string {
  const names = bundles.map(({ name }) => name);
  return suggest(word, names).replace('mean "', `mean "${BUNDLE_PREFIX}`);
}

/** The templates and bundles of the kit in `kitDir`. */
export async function listTemplates(kitDir: string, loader: LoaderOptions = {}): Promise<Catalog> {
  const installed = templateNames(kitDir).map((name) => ({
    item: { name, template: name },
    scope: "project" as const,
    projectDir: kitDir,
    configPath: kitDir,
  }));
  const loaded = await inspectInstalled(installed, { ...loader, kitDir });
  const templates = loaded.map(({ installed: { item }, specs = [] }) => ({
    name: item.name,
    description: specs.find((spec) => spec.description)?.description ?? "",
    on: [...new Set(specs.flatMap((spec) => spec.on))],
  }));
  return { templates, bundles: bundlesOf(kitDir) };
}
