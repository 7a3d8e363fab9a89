import type { StandardSchemaV1 } from "@standard-schema/spec";
import { loadAll, YAMLException } from "js-yaml";
import { LIMITS } from "./limits.ts";
import type { FormatIssue } from "./types.ts";

/** Indexes of lines: the opening `---`, and the one after the closing `---`, if there is one. */
export interface FrontMatter {
  start: number;
  end?: number;
}

export function findFrontMatter(lines: readonly string[]): FrontMatter | undefined {
  const start = lines.findIndex((line) => line.trim() !== "");
  if (lines[start]?.trimEnd() !== "---") return undefined;
  const last = lines.findIndex((line, index) => index > start && /^(?:---|\.\.\.)[ \t]*$/.test(line));
  return { start, end: last === -1 ? undefined : last + 1 };
}

export async function frontMatterIssues(
  lines: readonly string[],
  place: FrontMatter | undefined,
  schema: StandardSchemaV1,
): Promise<FormatIssue[]> {
  if (place && place.end === undefined)
    return unreadable("is never closed. End it with a line of ---.", place.start + 1);
  if (place?.start) return unreadable("must start on the first line. Remove the blank lines above it.", 1);

  const yaml = place?.end ? lines.slice(1, place.end - 1) : [];
  let data: unknown;
  try {
    data = loadAll(`${yaml.join("\n")}\n`, { maxAliases: LIMITS.yamlAliases })[0] ?? {};
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return unreadable(`is not valid YAML: ${error.reason}.`, (error.mark?.line ?? 0) + 2);
  }

  const { issues = [] } = await schema["~standard"].validate(data);
  const keyLines = new Map(yaml.map((line, index) => [/^["']?([^"':]*)/.exec(line)?.[1], index + 2]));
  return issues.map(({ message, path = [] }) => {
    const keys = path.map((part) => String(typeof part === "object" ? part.key : part));
    const subject = keys.length > 0 ? `Front matter "${keys.join(".")}"` : "Front matter";
    return { type: "frontmatter", message: `${subject}: ${message}`, lineNumber: keyLines.get(keys[0]) ?? 1 };
  });
}

function unreadable(fault: string, lineNumber: number): FormatIssue[] {
  return [{ type: "frontmatter", message: `The front matter ${fault}`, expected: "YAML", lineNumber }];
}
