import { existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@kit/shared";
import { GENERATED_HEADER } from "../generate/header.ts";
import { digest } from "./state.ts";

export const DEFAULT_OUTPUT = ".claude/hooks/utils/mcp-tools";
export const PERSONAL_FOLDER = "local";
const SUFFIX = ".types.ts";

/** A name that is not fit for a path gets a digest, which keeps it apart from others that are spelled alike. */
export function fileNameOf(server: string): string {
  const stem = server.replaceAll(/[^\w-]/g, "_").slice(0, 100);
  return `${stem === server && stem ? stem : `${stem}-${digest(server).slice(0, 8)}`}${SUFFIX}`;
}

/** With LF line ends, whatever git checked it out with. */
export function readOutput(path: string): string | undefined {
  return readText(path)?.replaceAll("\r\n", "\n");
}

/** Whether something is there that kit did not generate. A link counts: it could lead out of the project. */
export function isForeign(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats !== undefined && !(stats.isFile() && readOutput(path)?.trimStart().startsWith(GENERATED_HEADER));
}

export function generatedFiles(outputDir: string): string[] {
  return [outputDir, join(outputDir, PERSONAL_FOLDER)]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(SUFFIX) && !isForeign(path));
}
