import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { ancestors, findProgram, forwarded } from "@kit/shared";

/** Where a folder that depends on kit has it: as a package, or installed from git. */
export const PLACES: readonly string[] = ["node_modules/@kit/cli", "node_modules/kit-monorepo/dist"];

/** The real folder of `@kit/cli`: from the first of these folders that has it, else beside this package, else on PATH. */
export function findKit(folders: readonly string[]): string | undefined {
  const seenFrom = (folder: string): string[] =>
    ancestors(folder).flatMap((ancestor) => PLACES.map((place) => forwarded(join(ancestor, place))));
  const ownDir = dirname(import.meta.dirname);
  const beside = [join(ownDir, "../cli"), ...ancestors(ownDir), ...seenFrom(ownDir)];
  const command = findProgram("kit");
  // On Windows, npm puts a script beside its global node_modules, where elsewhere it puts a link.
  const global = command ? [join(realpathSync(command), "../.."), join(command, "../node_modules/@kit/cli")] : [];
  const found = [...folders.flatMap(seenFrom), ...beside, ...global].find(isKit);
  return found && realpathSync(found);
}

export function isKit(folder: string): boolean {
  if (!existsSync(join(folder, "dist/hook.cjs"))) return false;
  return (JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as { name?: string }).name === "@kit/cli";
}
