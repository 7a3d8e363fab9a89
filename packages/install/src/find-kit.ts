import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { LoaderOptions } from "@kit/runtime/engine";
import { ancestors, findProgram } from "@kit/shared";
import { manifestOf } from "./links.ts";

/** Where a folder that depends on kit has it: as a package, or installed from git. */
const PLACES = ["node_modules/@kit/cli", "node_modules/kit-monorepo/dist"];

/** This package's own folder. */
export const ownDir: string = dirname(import.meta.dirname);

/** The folder of `@kit/cli`: seen from the first of these folders that has one, beside this package, or on PATH. */
export function findKit(folders: readonly string[]): string | undefined {
  const seenFrom = (folder: string): string[] =>
    ancestors(folder).flatMap((ancestor) => PLACES.map((place) => join(ancestor, place)));
  const beside = [join(ownDir, "../cli"), ...ancestors(ownDir), ...seenFrom(ownDir)];
  const command = findProgram("kit");
  const global = command ? [join(realpathSync(command), "../..")] : [];
  return [...folders.flatMap(seenFrom), ...beside, ...global].find(isKit);
}

export function isKit(folder: string): boolean {
  return existsSync(join(folder, "dist/hook.cjs")) && manifestOf(folder).name === "@kit/cli";
}

/** What the `kit` command adds to the loading of hook files, so that a file loads from code as it does there. */
export function loaderOf(kitDir: string): LoaderOptions {
  const file = join(realpathSync(kitDir), "dist/installation.js");
  return existsSync(file) ? (createRequire(file)(file) as { loader: LoaderOptions }).loader : {};
}
