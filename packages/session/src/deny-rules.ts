import { join } from "node:path";
import { resolveSettings } from "@anthropic-ai/claude-agent-sdk";
import { readText } from "@kit/runtime/host";

/** The deny rules in a project's settings, in a form that means the same outside those files. */
export async function projectDenyRules(cwd: string): Promise<string[]> {
  const { sources } = await resolveSettings({ cwd, settingSources: ["project", "local"] });
  const loaded = sources.filter(({ source }) => source === "project" || source === "local");

  // The SDK leaves out a file that it cannot use, without a word.
  for (const [source, name] of Object.entries({ project: "settings.json", local: "settings.local.json" })) {
    const path = join(cwd, ".claude", name);
    if (loaded.some((one) => one.source === source)) continue;
    // Saved as UTF-16, it has a zero byte beside each letter.
    if (readText(path)?.replaceAll("\0", "").includes("deny"))
      throw new Error(
        `${path} is not valid JSON in UTF-8, or holds an invalid setting, so its deny rules would be lost. Fix it.`,
      );
  }
  return loaded.flatMap(({ settings }) => settings.permissions?.deny ?? []).map((rule) => anchored(rule, cwd));
}

/** In a project's file `/path` starts at the project. `//path` is absolute anywhere. */
function anchored(rule: string, cwd: string): string {
  const [, tool, path] = /^(Read|Edit|Write|Glob|Grep|NotebookEdit)\((\/(?!\/).*)\)$/s.exec(rule) ?? [];
  return tool ? `${tool}(/${cwd.replace(/\/$/, "").replaceAll(/[*?[\]\\]/g, "\\$&")}${path})` : rule;
}
