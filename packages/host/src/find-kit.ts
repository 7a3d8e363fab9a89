import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { ancestors, findProgram, forwarded } from "@kit/shared";

export const PACKAGE_FOLDER = "node_modules/@kit/cli";

/** Where a folder that depends on kit has it: as a package, or installed from git. The launchers are written from this. */
export const PLACES: readonly string[] = [PACKAGE_FOLDER, "node_modules/kit-monorepo/dist"];

/** The real folder of `@kit/cli`: from the first of these folders that has it, else beside this package, else on PATH. */
export function findKit(folders: readonly string[]): string | undefined {
  const seenFrom = (folder: string): string[] =>
    ancestors(folder).flatMap((ancestor) => PLACES.map((place) => forwarded(join(ancestor, place))));
  const ownDir = dirname(import.meta.dirname);
  const beside = [join(ownDir, "../cli"), ...ancestors(ownDir), ...seenFrom(ownDir)];
  const command = findProgram("kit");
  // On Windows, npm puts a script beside its global node_modules, where elsewhere it puts a link.
  const global = command ? [join(realpathSync(command), "../.."), join(command, "..", PACKAGE_FOLDER)] : [];
  const found = [...folders.flatMap(seenFrom), ...beside, ...global].find(isKit);
  return found && realpathSync(found);
}

export function isKit(folder: string): boolean {
  if (!existsSync(join(folder, "dist/hook.cjs"))) return false;
  return (JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as { name?: string }).name === "@kit/cli";
}
