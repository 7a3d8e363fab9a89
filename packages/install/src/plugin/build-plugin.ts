import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { getClient } from "@kit/clients";
import { PLUGIN_FORMATS, type PluginFormat } from "@kit/clients/settings";
import { shellQuote } from "@kit/effects";
import { asInstalledIn, clientsOf, inspectInstalled, installedIn } from "@kit/host";
import { KitError, messageOf } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import { incompatibilitiesOf, specsToCheck } from "../compatibility.ts";
import { readConfigs } from "../configs.ts";
import { type Context, contextOf, type Options, type Report, reportOf } from "../context.ts";
import { isSafeToLoad, NOT_LOADED } from "../fresh-clone.ts";
import { BUILT_INS } from "../init.ts";
import { refusal } from "./cargo.ts";
import { type Carried, carryHook } from "./carry-hook.ts";
import type { Compiled } from "./carry-modules.ts";
import { pluginFiles } from "./plugin-files.ts";
import { earlierBuild, writeFile, writePlugin } from "./write-plugin.ts";

export interface PluginOptions extends Omit<Options, "scope"> {
  /** Where to write it: a new or empty folder, or one with an earlier build. */
  folder: string;
  name: string;
  /** Default: those of the project's that take plugins. */
  clients?: readonly ClientName[];
  /** The project's hooks to leave out. */
  without?: readonly string[];
  /** Called before each hook is bundled. */
  onHook?: (name: string) => void;
}

export async function buildPlugin(options: PluginOptions): Promise<Report> {
  const { name, without = [] } = options;
  if (!/^[a-z\d]+(?:-[a-z\d]+)*$/.test(name) || name.length > 64)
    throw new KitError(
      "usage",
      `"${name}" cannot name a plugin. Use up to 64 small letters, digits and "-", as in team-guards.`,
    );
  const context = contextOf({ ...options, scope: "project" });
  const folder = resolve(options.cwd ?? ".", options.folder);
  earlierBuild(folder);

  const configs = readConfigs(context.setup).filter(({ scope }) => scope === "project");
  const all = installedIn(configs, context.projectDir);
  const unknown = without.find((left) => !all.some(({ item }) => item.name === left));
  if (unknown) throw new KitError("usage", `The project has no hook named "${unknown}". See: kit show`);
  const wanted = all.filter(({ item }) => item.enabled !== false && !without.includes(item.name));
  const builtIn = wanted.filter(({ item }) => item.name === item.template && BUILT_INS.includes(item.name));
  const installed = wanted.filter((one) => !builtIn.includes(one));
  if (installed.length === 0)
    throw new KitError(
      "usage",
      `${context.configPath} has no hook to put in a plugin. Add one with: kit install <hook>`,
    );
  const formats = formatsFor(options.clients, clientsOf(configs));
  const hooks = installed.map(({ item }) => item.name);
  if (context.dryRun && !installed.every(isSafeToLoad)) return reportOf(context, { hooks, notes: [NOT_LOADED] });

  const clients = formats.map(({ settings }) => settings.client.name);
  const carried: Carried[] = [];
  const compiled: Compiled = new Map();
  const refused = new Map<string, string>();
  for (const [index, one] of installed.entries()) {
    options.onHook?.(one.item.name);
    try {
      const place = { name: `${name}:${one.item.name}`, graph: `graphs/${index + 1}.json` };
      const hook = await carryHook(one, place, context, compiled);
      const [unfit] = specsToCheck(hook.hook.item.declares ?? [], clients).flatMap((spec) =>
        incompatibilitiesOf(spec, clients),
      );
      if (unfit) throw new KitError("hook", unfit);
      await refuseUnlessItLoads(hook, context);
      carried.push(hook);
    } catch (error) {
      refused.set(one.item.name, messageOf(error));
    }
  }
  if (refused.size > 0) {
    const lines = [...refused].map(([hook, why]) => `The hook "${hook}" cannot go in a plugin: ${why}`);
    const rest = `Nothing was written. To build the rest, add: --without ${shellQuote([...without, ...refused.keys()].join(","))}`;
    throw new KitError("hook", [...lines, rest].join("\n"));
  }

  const files = pluginFiles({ name, folder, formats, carried, kitDir: context.kitDir });
  const notes = formats.flatMap((format) => [
    `To install it in ${format.settings.client.label}: ${format.installLines(name, shellQuote(folder)).join(" && ")}`,
    ...(format.trustNote ? [format.trustNote] : []),
  ]);
  const left = builtIn.map(({ item }) => item.name).join(", ");
  if (left) notes.unshift(`Left out, since they would write in every project where the plugin runs: ${left}.`);
  return reportOf(context, { hooks, changes: writePlugin(folder, files, context.dryRun), notes });
}

function formatsFor(chosen: readonly ClientName[] | undefined, used: readonly ClientName[]): PluginFormat[] {
  const formats = [...PLUGIN_FORMATS].flatMap(([client, format]) => ((chosen ?? used).includes(client) ? format : []));
  const lacking = (chosen ?? (formats.length > 0 ? [] : used)).find((client) => !PLUGIN_FORMATS.has(client));
  if (!lacking) return formats;
  const choices = [...PLUGIN_FORMATS.keys()].join(", ");
  throw new KitError(
    "usage",
    `kit builds no plugin for ${getClient(lacking).label}. With --client, choose from: ${choices}.`,
  );
}

/** Loads a hook from its bundled files alone, away from the project, to find what bundling has missed. */
async function refuseUnlessItLoads({ hook, files }: Carried, { loader, projectDir }: Context): Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "kit-plugin-")));
  try {
    for (const [path, file] of files) writeFile(join(folder, path), file);
    const [installed, options] = asInstalledIn(folder, hook, projectDir, loader);
    const [loaded] = await inspectInstalled([installed], options);
    if (!loaded?.specs)
      throw refusal(
        `once bundled it does not load (${messageOf(loaded?.error).replaceAll(`${folder}/`, "")})`,
        "Have it import what it needs as it loads, by a fixed name.",
      );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
