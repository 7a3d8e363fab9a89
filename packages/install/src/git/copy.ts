import { lstatSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type Change, fileChange } from "@kit/clients/settings";
import { filesUnder, KitError, parseJson, readText, slashed } from "@kit/shared";
import { z } from "zod";
import type { Planned } from "../changes.ts";
import { sha256 } from "../sha256.ts";
import { validated } from "../validate.ts";
import type { RepositoryFile } from "./fetch.ts";

/** Each file's hash as it was installed, which is how a later update tells what the user has edited. */
const RECORD = ".kit-files.json";

/** The files to keep. The repository's rules for git would hide or alter them in the project's commits. */
export function filesToCopy(files: readonly RepositoryFile[]): RepositoryFile[] {
  const kept = files.filter(
    ({ path }) => !/(?:^|\/)\.(?:git(?:ignore|attributes)|kit-files\.json)(?:\/|$)/i.test(path),
  );
  const own = (path: string, text: string): RepositoryFile => ({ path, bytes: Buffer.from(text), executable: false });
  // With no package.json of their own, scripts would take their module "type" from the project's.
  const needsManifest =
    kept.some(({ path }) => path.endsWith(".js")) && !kept.some(({ path }) => /^package\.json(?:\/|$)/i.test(path));
  return [...kept, own(".gitattributes", "* -text\n"), ...(needsManifest ? [own("package.json", "{}\n")] : [])];
}

/** The steps that bring a folder to these files. An edit that they would undo is refused; any other stays. */
export function copyChanges(folder: string, files: readonly RepositoryFile[]): Planned {
  const present = filesIn(folder);
  const recordPath = join(folder, RECORD);
  const recordText = present.get(RECORD) ? readText(recordPath) : undefined;
  const recorded = validated(z.record(z.string(), z.string()), parseJson(recordText ?? "{}", recordPath), recordPath);
  const before = new Map(Object.entries(recorded));
  const after = new Map(files.map(({ path, bytes }) => [path, sha256(bytes)]));
  const hashOf = (path: string): string | undefined =>
    present.get(path) ? sha256(readFileSync(join(folder, path))) : present.has(path) ? "not a file" : undefined;

  const notes: string[] = [];
  const conflicts = present.get(RECORD) === false ? [RECORD] : [];
  // Only what was found in the folder is removed, whatever the record names.
  const dropped = [...present.keys()].filter((path) => before.has(path) && !after.has(path));
  conflicts.push(...dropped.filter((path) => hashOf(path) !== before.get(path)));
  const changes: Change[] = dropped.map((path) => ({ path: join(folder, path), action: "remove" }));
  const staying = [...present.keys()].filter((path) => !dropped.includes(path));

  for (const { path, bytes, executable } of files) {
    const [target, now] = [join(folder, path), hashOf(path)];
    const stats = now === undefined ? undefined : lstatSync(target);
    conflicts.push(...staying.filter((other) => path.startsWith(`${other}/`) || other.startsWith(`${path}/`)));
    if (now === after.get(path) && Boolean((stats?.mode ?? 0) & 0o100) === executable) continue;
    if (now === undefined || now === before.get(path) || now === after.get(path))
      changes.push({ path: target, action: now ? "update" : "create", text: bytes, mode: executable ? 0o755 : 0o644 });
    else if (before.get(path) === after.get(path)) notes.push(`${target} keeps your edit.`);
    else conflicts.push(path);
  }
  if (conflicts.length > 0) {
    const list = [...new Set(conflicts)].map((path) => `  - ${join(folder, path)}`).join("\n");
    throw new KitError(
      "usage",
      `Installing would lose your changes to these files, so kit changed nothing:\n${list}\nMove them away or delete them, and install again.`,
    );
  }
  const record = `${JSON.stringify(Object.fromEntries(after), undefined, 2)}\n`;
  return { changes: [...changes, ...fileChange(recordPath, record, recordText)], notes };
}

/** Everything under a folder but folders, and whether it is a plain file. Links are not followed. */
function filesIn(folder: string): Map<string, boolean> {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory())
    throw new KitError("usage", `${folder} is not a folder. Move it away, or pass --name <another>.`);
  const found = stats ? filesUnder(folder) : [];
  return new Map(found.map((file) => [slashed(relative(folder, join(file.parentPath, file.name))), file.isFile()]));
}
