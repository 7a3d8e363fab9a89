import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type JsonObject, parseObject } from "@kit/shared";
import type { SessionFiles } from "./contract.ts";
import { cannotRead, isMissing, skipUnreadable } from "./errors.ts";
import { lineBatches } from "./lines.ts";

/** The names in a folder, sorted; none if there is no such folder. */
export async function namesIn(folder: string, recursive = false): Promise<string[]> {
  try {
    return (await readdir(folder, { recursive })).toSorted();
  } catch (error) {
    if (isMissing(error)) return [];
    throw cannotRead(folder, error);
  }
}

/** A small file's text, with LF line ends. Empty if it cannot be read. */
export function textOrEmpty(path: string): Promise<string> {
  return readFile(path).then(
    (bytes) => new TextDecoder().decode(bytes).replaceAll("\r\n", "\n"),
    () => "",
  );
}

/** The first readable line that is `wanted`, reading no more of the file than it takes. */
export async function firstRecord(
  path: string,
  wanted: (record: JsonObject) => boolean = () => true,
): Promise<JsonObject | undefined> {
  for await (const batch of lineBatches(path, { chunkBytes: 32 * 1024 })) {
    for (const { bytes } of batch) {
      const record = parseObject(bytes.toString());
      if (record && wanted(record)) return record;
    }
  }
  return undefined;
}

/** The sessions in those of some files that can be read. `sessionAt` is given each file's first line. */
export async function sessionsAmong(
  paths: readonly string[],
  sessionAt: (path: string, first: JsonObject) => Promise<SessionFiles> | undefined,
): Promise<SessionFiles[]> {
  const found: SessionFiles[] = [];
  for (const path of paths) {
    const session = await firstRecord(path)
      .then((first) => first && sessionAt(path, first))
      .catch(skipUnreadable);
    if (session) found.push(session);
  }
  return found;
}

/** The paths of a folder's transcripts; none if it cannot be read. */
export async function transcriptsIn(folder: string): Promise<string[]> {
  const names = (await namesIn(folder).catch(skipUnreadable)) ?? [];
  return names.filter((name) => name.endsWith(".jsonl")).map((name) => join(folder, name));
}
