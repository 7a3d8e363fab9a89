import { readdir, readFile } from "node:fs/promises";
import { homedir, userInfo } from "node:os";
import { dirname, join, resolve } from "node:path";
import { TranscriptError, cannotRead, isMissing } from "../errors.ts";
import { type JsonObject, parseObject } from "../json.ts";
import { lineBatches } from "../lines.ts";

/** The clients take an empty HOME for an unset one. */
const homeDir = (): string => homedir() || userInfo().homedir;

export function claudeDir(): string {
  return resolve(process.env.CLAUDE_CONFIG_DIR || join(homeDir(), ".claude"));
}

export function codexDir(): string {
  return resolve(process.env.CODEX_HOME || join(homeDir(), ".codex"));
}

/** A folder and those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const path = resolve(folder);
  return dirname(path) === path ? [path] : [path, ...foldersUpFrom(dirname(path))];
}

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
export function readText(path: string): Promise<string> {
  return readFile(path).then(
    (bytes) => new TextDecoder().decode(bytes).replaceAll("\r\n", "\n"),
    () => "",
  );
}

/** The first line that passes the test, reading no more of the file than it takes. */
export async function firstRecord(
  path: string,
  wanted: (record: JsonObject) => boolean,
): Promise<JsonObject | undefined> {
  for await (const batch of lineBatches(path, { chunkBytes: 32 * 1024 })) {
    for (const { bytes } of batch) {
      const record = parseObject(bytes.toString());
      if (record && wanted(record)) return record;
    }
  }
  return undefined;
}

/** For listings, where a file that has just been removed, or is no transcript, must not hide the others. */
export function skipUnreadable(error: unknown): undefined {
  if (error instanceof TranscriptError || isMissing(error)) return undefined;
  throw error;
}
