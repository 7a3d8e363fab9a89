// The `kit` folder of a plugin, as `kit build` writes it and the plugin's engine reads it. The two are always of one
// build, so this format has no version. Every path in it is relative to that folder.
import { readFileSync } from "node:fs";
import type { CompiledModule, LoaderOptions, Snapshot } from "@kit/runtime/engine";
import { KitError, parseJson, readText, shortHash } from "@kit/shared";
import type { HookEntry, HookSpec } from "@kit/types/config";
import type { Installed } from "./installed.ts";

export interface PluginConfig {
  name: string;
  hooks: PluginHook[];
}

export interface PluginHook {
  /** Its name is `<plugin>:<hook>`. */
  item: HookEntry;
  /** The file of its {@link Graph}. */
  graph: string;
  /** The template that it was built from. */
  template?: string;
  /** Otherwise the {@link fingerprint} of each of its sources, by path from the hook file's folder. The first is that file. */
  sources?: [path: string, fingerprint: string][];
}

/** The modules of one hook, already compiled and resolved. The code of each is at {@link codePath}. */
export interface Graph {
  main: string;
  /** A target that starts with `node:` is built in. */
  modules: Record<
    string,
    { esm: boolean; awaits: boolean; onlyDeclares?: boolean; imports: string[]; targets: Record<string, string> }
  >;
  /** What the file declares, or `null` if it works that out as it loads. */
  specs: HookSpec[] | null;
}

export const PLUGIN_CONFIG = "kit.json";
/** The graph of `@kit/format`, in a plugin that has a markdown format. */
export const FORMAT_GRAPH = "graphs/format.json";

export function codePath(module: string): string {
  return `code/${module}.cjs`;
}

export function fingerprint(file: string): string {
  return shortHash(readText(file)?.replaceAll("\r\n", "\n") ?? "");
}

export function readPluginFile(folder: string, file: string): unknown {
  const text = readText(`${folder}/${file}`);
  if (text === undefined) throw new KitError("config", `${folder}/${file} is missing. Install the plugin again.`);
  return parseJson(text, `${folder}/${file}`);
}

/** A plugin's hook, ready for `loadInstalled`. Like the user's own hooks, it comes from outside the project. */
export function asInstalledIn(
  folder: string,
  { item, graph }: PluginHook,
  projectDir: string,
  loader: LoaderOptions,
): [Installed, LoaderOptions] {
  return [
    { item, scope: "user", projectDir, configPath: `${folder}/${PLUGIN_CONFIG}` },
    { ...loader, kitDir: folder, snapshotOf: () => snapshotOf(folder, graph) },
  ];
}

/** A graph as a snapshot that lacks nothing, so the loader never needs its compiler or its cache. */
export function snapshotOf(folder: string, graph: string): Snapshot {
  const { main, modules, specs } = readPluginFile(folder, graph) as Graph;
  const file = `${folder}/${main}`;
  const snapshot: Snapshot = { key: "", build: "", file, inputs: {}, paths: { [file]: file }, modules: {}, specs };
  for (const [id, { esm, awaits, onlyDeclares, imports, targets }] of Object.entries(modules)) {
    let code: string | undefined;
    snapshot.modules[`${folder}/${id}`] = {
      get code() {
        return (code ??= readFileSync(`${folder}/${codePath(id)}`, "utf8"));
      },
      esm,
      awaits,
      onlyDeclares,
      imports,
      targets: targetsIn(folder, targets),
      constants: {},
      alters: [],
    };
  }
  return snapshot;
}

/** Claims to know every import, and fails as Node would for one that was not carried. */
function targetsIn(folder: string, targets: Record<string, string>): CompiledModule["targets"] {
  return new Proxy(
    {},
    {
      getOwnPropertyDescriptor: () => ({ configurable: true }),
      get(_, specifier: string) {
        const id = Object.hasOwn(targets, specifier) ? targets[specifier] : undefined;
        if (id?.startsWith("node:")) return { path: id, native: true };
        if (id) return { path: `${folder}/${id}`, native: false };
        throw Object.assign(new Error(`"${specifier}" is not in the plugin.`), { code: "MODULE_NOT_FOUND" });
      },
    },
  );
}
