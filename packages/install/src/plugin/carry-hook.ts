import { realpathSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import {
  fingerprint,
  FORMAT_GRAPH,
  type Graph,
  inspectInstalled,
  type Installed,
  type PluginHook,
  sourceOf,
  templatePath,
} from "@kit/host";
import { type HookFile, isFormatExport, type LoaderOptions, openHookFile } from "@kit/runtime/engine";
import { homeDir, messageOf } from "@kit/shared";
import { entryFile } from "@kit/shared/packages";
import type { Context } from "../context.ts";
import { Cargo, packageOf, type PluginFile, refusal } from "./cargo.ts";
import { carryCommand } from "./carry-command.ts";
import { carryModules, type Compiled, findImport, ownerOf } from "./carry-modules.ts";

export interface Carried {
  hook: PluginHook;
  files: Map<string, PluginFile>;
  /** It declares the same at every load. */
  isConstant: boolean;
}

export function jsonFile(value: unknown): PluginFile {
  return { content: `${JSON.stringify(value, undefined, 2)}\n` };
}

/** One hook as a plugin holds it, under `name`. Throws, with the cause and the cure, if it cannot travel. */
export async function carryHook(
  installed: Installed,
  { name, graph }: { name: string; graph: string },
  { projectDir, kitDir, loader }: Context,
  compiled: Compiled,
): Promise<Carried> {
  const { template, on, clients, options } = installed.item;
  let opened: HookFile | undefined;
  let isFormat = false;
  const watching: LoaderOptions = {
    ...loader,
    open: (...args) => (opened = openHookFile(...args)),
    adapt(exported) {
      isFormat ||= isFormatExport(exported);
      return loader.adapt?.(exported);
    },
  };
  const [loaded] = await inspectInstalled([{ ...installed, item: { ...installed.item, name } }], watching);
  if (!loaded?.specs) throw refusal("it does not load", messageOf(loaded?.error));

  const cargo = new Cargo(projectDir, kitDir);
  const file = realpathSync(entryFile(sourceOf(installed, kitDir)));
  const owner = template ? "kit" : ownerOf(file, /npm:(.*)/.exec(installed.item.file ?? "")?.[1] ?? "", "project");
  const { main, modules } = /\.json$/i.test(file)
    ? { main: carryCommand(file, owner, cargo), modules: {} }
    : carryModules(file, owner, cargo, compiled);
  // A command's own spec names its scripts as the project has them.
  const specs = opened?.specs?.some((spec) => spec.command) ? null : (opened?.specs ?? null);
  cargo.files.set(graph, { content: JSON.stringify({ main, modules, specs } satisfies Graph) });
  if (loaded.specs.some((spec) => spec.command) && !/\.json$/i.test(file))
    throw refusal("it is a command written as code, whose scripts kit cannot follow", "Write it as a JSON file.");
  if (isFormat) {
    const library = findImport("@kit/format", templatePath(kitDir, "protect-files"), true, kitDir);
    const content = JSON.stringify({ ...carryModules(library, "kit", cargo, compiled), specs: null });
    cargo.files.set(FORMAT_GRAPH, { content });
  }
  cargo.refuseIgnored();

  const item = { name, file: main, on, clients, options, declares: loaded.specs };
  refuseOwnPaths(new Map([...cargo.files, ["its entry in kit.json", jsonFile(item)]]), projectDir);
  const home = owner === "package" && packageOf(file)?.folder;
  const own = [...cargo.sources, ...[...cargo.packaged].filter((other) => packageOf(other)?.folder === home)];
  const sources = [...new Set([file, ...own.sort()])].map((source): [string, string] => [
    relative(dirname(file), source).split(sep).join("/"),
    fingerprint(source),
  ]);
  const hook = { item, graph, ...(template ? { template } : { sources }) };
  return { hook, files: cargo.files, isConstant: opened?.specs !== undefined };
}

/** A path of this machine would be wrong on any other, and tells who built the plugin. */
function refuseOwnPaths(files: ReadonlyMap<string, PluginFile>, projectDir: string): void {
  for (const [place, { content }] of files) {
    if (/^(?:code\/)?(?:packages|templates)\//.test(place)) continue;
    const text = content.toString();
    const found = [projectDir, homeDir()]
      .flatMap((path) => [path, encodeURI(path)])
      .find(
        (path) =>
          dirname(path) !== path &&
          text
            .split(path)
            .some(
              (after, index, parts) => index > 0 && !/^[\w.-]/.test(after) && !/[\w.}-]$/.test(parts[index - 1] ?? ""),
            ),
      );
    if (found)
      throw refusal(
        `${place.replace(/^code\/(.*)\.cjs$/, "$1").replace(/^project\//, "")} holds ${found}, a path of this machine`,
        "Start from context.projectDir, or from the home folder as the hook runs.",
      );
  }
}
