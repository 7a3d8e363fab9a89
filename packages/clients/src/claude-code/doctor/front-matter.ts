import { dirname } from "node:path";
import { fieldsOf, messageOf, readText } from "@kit/shared";
import { globSync } from "tinyglobby";
import type { DoctorContext, Location, OtherFile } from "../../common/doctor/contract.ts";
import { settings } from "../settings.ts";

/** The agents, skills and commands whose front matter has hooks. */
export function withFrontMatter({ scope, projectDir }: Location, { parseYaml }: DoctorContext): OtherFile[] {
  if (scope === "local" || !parseYaml) return [];
  const cwd = dirname(settings.path(scope, projectDir));
  const find = (kind: OtherFile["kind"], pattern: string) =>
    globSync(pattern, { cwd, absolute: true, dot: true })
      .toSorted()
      .map((path) => ({ path, kind }));
  const skills = [...find("skill", "skills/*/SKILL.md"), ...find("skill", "commands/**/*.md")];
  return [...find("agent", "agents/**/*.md"), ...skills].flatMap(({ path, kind }) => {
    const yaml = hooksIn(readText(path) ?? "");
    if (!yaml) return [];
    const read = (): unknown => {
      try {
        return fieldsOf(parseYaml(yaml)).hooks;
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
