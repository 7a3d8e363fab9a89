import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { ancestors, attempt, isRecord, readText } from "@kit/shared";
import { parse } from "jsonc-parser";
import { copilotHome } from "../paths.ts";

/** Whether the user has had Copilot remember that it trusts this folder, or one above it. */
export function isTrusted(folder: string): boolean {
  const config = readLeniently(join(copilotHome(), "config.json"));
  const saved: unknown[] = isRecord(config) && Array.isArray(config.trustedFolders) ? config.trustedFolders : [];
  const holders = ancestors(realpathSync(folder));
  return saved.some((one) => typeof one === "string" && existsSync(one) && holders.includes(realpathSync(one)));
}

/** A JSON file that may have comments, as Copilot's own have. Gives nothing for one that cannot be read. */
export function readLeniently(path: string): unknown {
  return attempt((): unknown => parse(readText(path) ?? ""));
}
