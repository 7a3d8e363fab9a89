import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isRecord, messageOf, readText } from "@kit/shared";
import type { DoctorContext, Location, OtherFile } from "../../common/doctor/contract.ts";
import { settings } from "../settings.ts";

/** Links may lead in a circle. */
const MAX_DEPTH = 5;

/** The agents, skills and commands whose front matter has hooks. */
export function withFrontMatter({ scope, projectDir }: Location, { parseYaml }: DoctorContext): OtherFile[] {
  if (scope === "local" || !parseYaml) return [];
  const dir = dirname(settings.path(scope, projectDir));
  const files = [
    ...markdownIn(join(dir, "agents")).map((path) => ({ path, kind: "agent" as const })),
    ...[
      ...pathsIn(join(dir, "skills")).map((folder) => join(folder, "SKILL.md")),
      ...markdownIn(join(dir, "commands")),
    ].map((path) => ({ path, kind: "skill" as const })),
  ];
  return files.flatMap(({ path, kind }) => {
    const yaml = hooksIn(readText(path) ?? "");
    if (!yaml) return [];
    const read = (): unknown => {
      try {
        const value = parseYaml(yaml);
        return isRecord(value) ? value.hooks : undefined;
      } catch (error) {
        throw new Error(`Correct the YAML under "hooks": ${messageOf(error).split("\n", 1)[0]}`, { cause: error });
      }
    };
    return [{ path, kind, read }];
  });
}

/** The `hooks` field alone, since the client accepts descriptions that are not valid YAML. */
function hooksIn(markdown: string): string | undefined {
  const frontMatter = /^---[ \t]*\n(.*?)\n---/s.exec(markdown.replaceAll("\r\n", "\n"))?.[1];
  return frontMatter?.split(/\n(?=[\w-]+:)/).find((field) => field.startsWith("hooks:"));
}

function markdownIn(folder: string, depth = MAX_DEPTH): string[] {
  if (depth === 0) return [];
  return pathsIn(folder).flatMap((path) => {
    if (!path.endsWith(".md")) return markdownIn(path, depth - 1);
    return existsSync(path) && statSync(path).isFile() ? [path] : [];
  });
}

function pathsIn(folder: string): string[] {
  return existsSync(`${folder}/`)
    ? readdirSync(folder)
        .toSorted()
        .map((name) => join(folder, name))
    : [];
}
