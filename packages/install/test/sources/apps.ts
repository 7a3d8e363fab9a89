import { linkPackages } from "../../../../test-support/packages.ts";
import { Project } from "../../../../test-support/project.ts";
import { bashEvent } from "../../../../test-support/testing.ts";

export const BOTH = 'clients: ["claude-code", "codex"],';
export const guard = (reason: string, options = "") =>
  `defineHook({ on: "PreToolUse", tools: ["Bash"], ${options} run: () => deny(${reason}) })`;
export const app = (name: string, options = "", hooks = guard(`"${name}"`), end = "export default app;") =>
  `import { block, defineApp, defineHook, deny } from "@kit/runtime";
const app = defineApp({ name: "${name}", ${options} hooks: [${hooks}] });
${end}
`;

/** Its files can import kit's packages, but it has no config. */
export function linked(files: Record<string, string | object>) {
  const project = new Project(files);
  linkPackages(project.dir);
  return project;
}

export const names = (project: Project) =>
  project.json(".claude/kit.json").hooks.map(({ name }: { name: string }) => name);
export const onCodex = (project: Project) =>
  project.has(".codex/hooks.json") && project.entry("PreToolUse", ".codex/hooks.json") !== undefined;
export const reasons = async (project: Project) => (await project.fire(bashEvent("ls"))).reason;

export async function script(project: Project, body: string, runtime = process.execPath) {
  const imports = 'import { installApp, renderApp, uninstallApp } from "@kit/install";';
  project.write({ "script.mjs": `${imports}\n${body}` });
  return project.exec(runtime, ["script.mjs"]);
}
