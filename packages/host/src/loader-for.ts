import { createRequire } from "node:module";
import { join } from "node:path";
import { hookOfFormat, isFormatExport, type LoaderOptions } from "@kit/runtime/engine";
import { libraryDir } from "@kit/shared";
import { isKit } from "./find-kit.ts";

/** Loads hook files as the kit in this real folder does: with its packages, and into the cache that its hook path reads. */
export function loaderFor(kitDir: string | undefined): LoaderOptions {
  if (!kitDir || !isKit(kitDir)) return { kitDir };
  const requireFromKit = (name: string): unknown => createRequire(join(libraryDir(kitDir, name), "package.json"))(name);
  const provide = (name: string): [string, () => object] => [name, () => requireFromKit(name) as object];
  return {
    kitDir,
    provided: Object.fromEntries(["@kit/runtime", "@kit/effects"].map(provide)),
    adapt: (exported) =>
      isFormatExport(exported) ? hookOfFormat(exported, [libraryDir(kitDir, "@kit/format")]) : exported,
  };
}
