import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { ancestors, attempt, fieldsOf } from "@kit/shared";
import { readJsonOrEmpty } from "../../common/servers/read-config.ts";
import { geminiHome } from "../paths.ts";

/** Whether Gemini loads a folder's settings. Of the user's rules that cover the folder, the longest counts. */
export function isTrusted(folder: string): boolean {
  const { GEMINI_CLI_TRUST_WORKSPACE: forced, GEMINI_CLI_TRUSTED_FOLDERS_PATH: file } = process.env;
  if (forced === "true" || forced === "false") return forced === "true";
  const { folderTrust } = fieldsOf(readJsonOrEmpty(join(geminiHome(), "settings.json")).security);
  if (fieldsOf(folderTrust).enabled === false) return true;
  const realPath = (path: string): string => attempt(() => realpathSync(path)) ?? path;
  const holders = ancestors(realPath(folder));
  const [, level] =
    Object.entries(readJsonOrEmpty(file || join(geminiHome(), "trustedFolders.json")))
      .filter(([path, rule]) => holders.includes(realPath(rule === "TRUST_PARENT" ? dirname(path) : path)))
      .toSorted(([a], [b]) => b.length - a.length)[0] ?? [];
  return level === "TRUST_FOLDER" || level === "TRUST_PARENT";
}
