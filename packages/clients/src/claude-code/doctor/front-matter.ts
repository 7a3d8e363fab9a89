import { dirname } from "node:path";
import { fieldsOf, messageOf, readText } from "@kit/shared";
import { globSync } from "tinyglobby";
import type { DoctorContext, Location, OtherFile } from "../../common/doctor/contract.ts";
import { frontMatterField } from "../front-matter.ts";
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
    const yaml = frontMatterField(readText(path) ?? "", "hooks");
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
