import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { ancestors, type LoaderOptions } from "@kit/runtime/host";
import { manifestOf } from "./links.ts";

/** Where a folder that depends on kit has it: as a package, or installed from git. */
const PLACES = ["node_modules/@kit/cli", "node_modules/kit-monorepo/dist"];

/** The folder of `@kit/cli`, seen from the first of these folders that has one, or else the one that this package came with. */
export function findKit(folders: readonly string[]): string | undefined {
  const own = dirname(import.meta.dirname);
  const seenFrom = (folder: string): string[] =>
    ancestors(folder).flatMap((ancestor) => PLACES.map((place) => join(ancestor, place)));
  return [...folders.flatMap(seenFrom), join(own, "../cli"), ...ancestors(own), ...seenFrom(own)].find(
    (folder) => existsSync(join(folder, "dist/hook.cjs")) && manifestOf(folder).name === "@kit/cli",
  );
}

/** What the `kit` command adds to the loading of hook files, so that a file loads from code as it does there. */
export function loaderOf(kitDir: string): LoaderOptions {
  const file = join(realpathSync(kitDir), "dist/installation.js");
  return existsSync(file) ? (createRequire(file)(file) as { loader: LoaderOptions }).loader : {};
}
