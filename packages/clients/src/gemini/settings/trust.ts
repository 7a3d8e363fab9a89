import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { ancestors, attempt, fieldsOf } from "@kit/shared";
import { readJson } from "../../common/servers/read-config.ts";
import { geminiHome } from "../paths.ts";

/** The file of the user's rules for trust, or the answer for every folder if Gemini does not go by them. */
export function trustSource(): string | boolean {
  const { GEMINI_CLI_TRUST_WORKSPACE: forced, GEMINI_CLI_TRUSTED_FOLDERS_PATH: file } = process.env;
  if (forced === "true" || forced === "false") return forced === "true";
  const { folderTrust } = fieldsOf(readJson(join(geminiHome(), "settings.json"), { allowsComments: true }).security);
  return fieldsOf(folderTrust).enabled === false || file || join(geminiHome(), "trustedFolders.json");
}

/**
 * Whether Gemini loads a folder's settings. Of the user's rules that cover the folder, the longest counts.
 * Throws at a file that cannot be read.
 */
export function isTrusted(folder: string): boolean {
  const source = trustSource();
  if (typeof source === "boolean") return source;
  const realPath = (path: string): string => attempt(() => realpathSync(path)) ?? path;
  const holders = ancestors(realPath(folder));
  const [, level] =
    Object.entries(readJson(source, { allowsComments: true }))
      .filter(([path, rule]) => holders.includes(realPath(rule === "TRUST_PARENT" ? dirname(path) : path)))
      .toSorted(([a], [b]) => b.length - a.length)[0] ?? [];
  return level === "TRUST_FOLDER" || level === "TRUST_PARENT";
}
