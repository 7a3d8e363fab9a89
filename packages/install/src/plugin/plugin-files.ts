import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PLUGIN_FOLDER, type PluginFormat, pluginSettings } from "@kit/clients/settings";
import { PLUGIN_CONFIG, type PluginConfig } from "@kit/host";
import { forClient, HOOK_DEFAULTS } from "@kit/runtime/engine";
import { readObject } from "@kit/shared";
import type { HookSpec } from "@kit/types/config";
import { entriesFor } from "../entries.ts";
import { launcherFiles } from "../launcher.ts";
import type { PluginFile } from "./cargo.ts";
import { type Carried, jsonFile } from "./carry-hook.ts";

interface Plugin {
  name: string;
  folder: string;
  formats: readonly PluginFormat[];
  carried: readonly Carried[];
  kitDir: string;
}

/** Every file of a plugin, by its path in the plugin. */
export function pluginFiles(plugin: Plugin): Map<string, PluginFile> {
  const { name, folder, formats, carried } = plugin;
  const config: PluginConfig = { name, hooks: carried.map(({ hook }) => hook) };
  const own: [string, PluginFile][] = [
    ...carried.flatMap((one) => [...one.files]),
    ...hookBundles(plugin),
    [PLUGIN_CONFIG, jsonFile(config)],
    ...launcherFiles("plugin").map(([name, content]): [string, PluginFile] => [name, { content }]),
    // Node would otherwise go by the "type" of whichever package holds the plugin.
    ["package.json", jsonFile({ private: true })],
    [".gitignore", { content: "# The plugin needs all of this folder, whatever the repository ignores.\n!*\n" }],
    [".gitattributes", { content: "* -text\n" }],
  ];
  const files = new Map(own.map(([path, file]) => [`${PLUGIN_FOLDER}/${path}`, file]));
  for (const format of formats) {
    const specs = carried.flatMap((one) => entrySpecs(one, format));
    const entries = entriesFor(pluginSettings(format, name), specs, { scope: "user" });
    const hooks = Object.fromEntries([...entries].map(([event, entry]) => [event, [entry]]));
    files.set(format.hooksPath, jsonFile({ hooks }));
  }

  // A client copies a plugin again only when its version changes.
  const hash = createHash("sha256");
  for (const [path, { content }] of files) hash.update(`${path}\0`).update(content);
  const version = `1.0.0-b${hash.digest("hex").slice(0, 12)}`;
  const names = carried.map(({ hook }) => hook.item.name.slice(name.length + 1));
  for (const format of formats) {
    // What the author has added to the manifest stays.
    const added = readObject(join(folder, format.manifestPath));
    const manifest = {
      name,
      version,
      description: "Hooks for coding agents, built with kit",
      author: { name },
      ...added,
    };
    files.set(format.manifestPath, jsonFile({ ...manifest, ...format.manifest, name, version }));
    const { path, content } = format.marketplace(name, `Hooks: ${names.join(", ")}`);
    files.set(path, jsonFile(content));
  }
  return files;
}

/** The bundles of the hook path. A client that the plugin is not for may still call it, and is then told by its own. */
function hookBundles({ kitDir, formats }: Plugin): [string, PluginFile][] {
  const isServed = (name: string): boolean => formats.some(({ settings }) => settings.client.name === name);
  const bundles = readdirSync(join(kitDir, "dist")).filter((file) => /^hook\b.*\.cjs$/.test(file));
  return bundles.sort().map((file) => {
    const source = isServed(file.slice("hook-".length, -".cjs".length)) ? file.replace("hook", "plugin") : file;
    return [`dist/${file}`, { content: readFileSync(join(kitDir, "dist", source)) }];
  });
}

/** A hook as its entries must allow for it. They cannot be re-synced, and it may wait for its twin before it runs. */
function entrySpecs({ hook, isConstant }: Carried, { settings: { client } }: PluginFormat): HookSpec[] {
  return (hook.item.declares ?? []).map((declared) => {
    const spec = forClient(declared, client);
    return {
      ...spec,
      ...(client.optionsKey && { [client.optionsKey]: undefined }),
      ...(!isConstant && { tools: undefined }),
      timeout: 2 * (spec.timeout ?? HOOK_DEFAULTS.timeout),
    };
  });
}
