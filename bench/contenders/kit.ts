import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Installation } from "../harness/measure.ts";
import { createProject, readCommands, runIn, writeHooks, type Project } from "../harness/project.ts";
import type { SuiteContext } from "../harness/suite.ts";

export const KIT_BIN = join(import.meta.dirname, "../../packages/cli/dist/bin.js");

const SETTINGS = {
  "claude-code": ".claude/settings.json",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
};

/** Installs TypeScript hooks as a user does, and returns the command that kit wrote for `event`. */
export function installKit(
  context: SuiteContext,
  sources: string[],
  event = "PreToolUse",
  client: keyof typeof SETTINGS = "claude-code",
): Installation {
  if (!existsSync(KIT_BIN)) throw new Error(`${KIT_BIN} is missing. Run \`npm run build\` first.`);
  const project = createProject(context);
  runIn(project, "node", [KIT_BIN, "init", "--client", client]);
  runIn(project, "node", [KIT_BIN, "install", ...writeHooks(project, sources, ".ts")]);
  return { project, commands: readCommands(project, SETTINGS[client], client === "gemini" ? "BeforeTool" : event) };
}

/** Moves an installation onto a vendored engine, and takes away the way to any other kit. */
export function vendorKit(installation: Installation): Installation {
  runIn(installation.project, "node", [KIT_BIN, "vendor"]);
  rmSync(join(installation.project.dir, ".claude/node_modules/@kit"), { recursive: true });
  return installation;
}

/** Builds the hooks into a plugin, and returns its command for a project that has no kit. */
export function installPlugin(context: SuiteContext, sources: string[]): Installation {
  const project = createProject(context);
  const folder = join(project.env.HOME, "plugin");
  runIn(installKit(context, sources).project, "node", [KIT_BIN, "build", "--plugin", folder, "--name", "bench"]);
  Object.assign(project.env, { CLAUDE_PLUGIN_ROOT: folder });
  return { project, commands: readCommands({ ...project, dir: folder }, "hooks/hooks.json", "PreToolUse") };
}

/** The same as {@link installKit} for a template that guards tool calls. */
export function installTemplate(context: SuiteContext, name: string): Installation {
  return install(context, () => [name], "PreToolUse");
}

function install(context: SuiteContext, hooksOf: (project: Project) => string[], event: string): Installation {
  if (!existsSync(KIT_BIN)) throw new Error(`${KIT_BIN} is missing. Run \`npm run build\` first.`);
  const project = createProject(context);
  runIn(project, "node", [KIT_BIN, "init"]);
  runIn(project, "node", [KIT_BIN, "install", ...hooksOf(project)]);
  return { project, commands: readCommands(project, ".claude/settings.json", event) };
}

/** The source of a hook that denies any Bash command containing `banned`. */
export function kitGuard(banned: string): string {
  return `import { defineHook, deny } from "@kit/runtime";

const banned: string = ${JSON.stringify(banned)};

export default defineHook({
  on: "PreToolUse",
  tools: ["Bash"],
  run(event) {
    if (event.tool_input.command.includes(banned)) return deny("Not allowed: " + banned);
  },
});
`;
}

/** The same guard in the style that is slowest to load. */
export function asyncKitGuard(banned: string): string {
  return kitGuard(banned)
    .replace("{ defineHook, deny }", "* as kit")
    .replaceAll(/defineHook\(|deny\(/g, "kit.$&")
    .replace("run(", "async run(");
}
