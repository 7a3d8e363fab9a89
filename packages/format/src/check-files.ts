import { readFileText } from "@kit/effects";
import { coverageOf } from "./files.ts";
import type { FormatResult, MarkdownFormat } from "./types.ts";
import { validateMarkdownFormat } from "./validate.ts";

export interface FileResult extends FormatResult {
  path: string;
}

/** Checks those of the files, given by absolute path, that a format covers. Rejects if one cannot be read. */
export async function checkFiles(
  paths: readonly string[],
  format: MarkdownFormat,
  root: string,
): Promise<FileResult[]> {
  const results: FileResult[] = [];
  for (const path of paths.filter(coverageOf(format, root))) {
    const content = readFileText(path);
    if (content === undefined)
      throw Object.assign(new Error(`${path} cannot be read. Check its permissions.`), { code: "EACCES" });
    results.push({ path, ...(await validateMarkdownFormat(content, format)) });
  }
  return results;
}
