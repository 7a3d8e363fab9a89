import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Change, PLUGIN_FOLDER } from "@kit/clients/settings";
import { ancestors, attempt, isFile, isWithin, KitError, readObject } from "@kit/shared";
import { writeFileSync } from "atomically";
import type { PluginFile } from "./cargo.ts";

/** Lists the files of a build, so that the next replaces those and no others. */
const RECORD = `${PLUGIN_FOLDER}/built-files.json`;

/** Makes a folder hold this build in place of an earlier one. Gives what changed, by the top name in the folder. */
export function writePlugin(folder: string, files: ReadonlyMap<string, PluginFile>, dryRun = false): Change[] {
  const earlier = earlierBuild(folder);
  const names = [...files.keys()].sort();
  for (const name of new Set([...names, ...earlier, RECORD]))
    refuseInTheWay(folder, name, name === RECORD || earlier.includes(name));
  const stale = earlier.filter((name) => !files.has(name));
  const changed = [...files].filter(([name, file]) => !isSame(join(folder, name), file));
  const changes = [...new Set([...changed.map(([name]) => name), ...stale].map((name) => name.split("/")[0] ?? ""))]
    .sort()
    .map((top): Change => {
      const path = join(folder, top);
      if (!names.some((name) => name.split("/")[0] === top)) return { path, action: "remove" };
      return { path, action: lstatSync(path, { throwIfNoEntry: false }) ? "update" : "create", text: "" };
    });
  if (dryRun || changes.length === 0) return changes;

  const record = (list: string[]): void =>
    writeFile(join(folder, RECORD), { content: `${JSON.stringify({ files: list }, undefined, 2)}\n` });
  // Listed before they are written, so that a build which is cut short can be run again.
  record([...names, ...stale]);
  for (const [name, file] of changed) writeFile(join(folder, name), file);
  for (const name of stale) {
    rmSync(join(folder, name), { force: true });
    for (const parent of between(folder, name)) attempt(() => rmdirSync(parent));
  }
  record(names);
  return changes;
}

export function writeFile(path: string, { content, executable }: PluginFile): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { fsync: false });
  chmodSync(path, executable ? 0o755 : 0o644);
}

/** The files of the build that is in a folder. Throws if the folder holds something else. */
export function earlierBuild(folder: string): string[] {
  const { files } = readObject(join(folder, RECORD));
  if (Array.isArray(files))
    return files.filter(
      (name): name is string => typeof name === "string" && isWithin(join(folder, name), join(folder)),
    );
  const isAbsent = !attempt(() => lstatSync(folder));
  if (isAbsent || attempt(() => readdirSync(folder).every((name) => /^\.(?:git|DS_Store)$/.test(name)))) return [];
  throw new KitError(
    "usage",
    `${folder} is not empty, and holds no plugin that kit built. Name a new or empty folder.`,
  );
}

function refuseInTheWay(folder: string, name: string, isOurs: boolean): void {
  const path = join(folder, name);
  const link = [path, ...between(folder, name)].find((step) => attempt(() => lstatSync(step).isSymbolicLink()));
  if (link) throw new KitError("usage", `${link} is a link, and kit writes through none. Remove it.`);
  if (attempt(() => lstatSync(path)) && !(isOurs && isFile(path)))
    throw new KitError("usage", `${path} is in the way, and kit did not write it. Move it, then build again.`);
}

/** The folders that hold a file, nearest first, inside the plugin. */
function between(folder: string, name: string): string[] {
  return ancestors(dirname(join(folder, name))).filter((step) => step.length > folder.length);
}

function isSame(path: string, { content, executable = false }: PluginFile): boolean {
  if (!isFile(path) || !readFileSync(path).equals(Buffer.from(content))) return false;
  return executable === ((lstatSync(path).mode & 0o100) !== 0);
}
