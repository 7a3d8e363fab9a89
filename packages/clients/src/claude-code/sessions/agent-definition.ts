import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { ancestors, attempt, fieldsOf, parseObject, textOf, userDir } from "@kit/shared";
import { load } from "js-yaml";
import { namesIn, textOrEmpty } from "../../common/sessions/files.ts";
import { frontMatterField } from "../front-matter.ts";

/** The file that defines a type of subagent, in the project, for the user or in a plugin, and the skills it preloads. */
export async function findDefinition(
  type: string,
  cwd: string,
): Promise<{ file: string; skills: string[] } | undefined> {
  const { name, roots } = await scopeOf(type, cwd);
  for (const root of roots) {
    const folder = join(root, "agents");
    const files = (await namesIn(folder, true).catch(() => [])).filter((file) => file.endsWith(".md"));
    for (const file of files.map((relative) => join(folder, relative))) {
      const text = await textOrEmpty(file);
      if ((textOf(field(text, "name")) ?? basename(file, ".md")) !== name) continue;
      const skills = await Promise.all(listOf(field(text, "skills")).map((skill) => skillFile(skill, cwd, root)));
      return { file, skills };
    }
  }
  return undefined;
}

/** The folders to look for a name in, nearest first. `plugin:name` is looked for in that plugin. */
async function scopeOf(fullName: string, cwd: string): Promise<{ name: string; roots: string[] }> {
  const [plugin = "", ...rest] = fullName.split(":");
  const name = rest.at(-1);
  if (!name)
    return { name: fullName, roots: [...ancestors(resolve(cwd)).map((folder) => join(folder, ".claude")), userDir()] };
  const { plugins } = parseObject(await textOrEmpty(join(userDir(), "plugins", "installed_plugins.json"))) ?? {};
  const installs = Object.entries(fieldsOf(plugins)).flatMap(([key, value]) =>
    key.startsWith(`${plugin}@`) ? value : [],
  );
  return { name, roots: installs.flatMap((install) => textOf(fieldsOf(install).installPath) ?? []) };
}

async function skillFile(skill: string, cwd: string, agentRoot: string): Promise<string> {
  const { name, roots } = await scopeOf(skill, cwd);
  const inside = (root: string): string => join(root, "skills", name, "SKILL.md");
  return [...roots, agentRoot].map(inside).find((file) => existsSync(file)) ?? inside(agentRoot);
}

function field(markdown: string, key: "name" | "skills"): unknown {
  const yaml = frontMatterField(markdown, key);
  return yaml && attempt(() => fieldsOf(load(yaml))[key]);
}

function listOf(value: unknown): string[] {
  const items = [value].flat().flatMap((item) => textOf(item)?.split(",") ?? []);
  return items.map((item) => item.trim()).filter(Boolean);
}
