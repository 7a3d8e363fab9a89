import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hook, kitDir, Project } from "../../../../test-support/project.ts";

const bash = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
const USER = { settings: "../home/.claude/settings.json" };

test.each([
  ["a project's node_modules", ".", "user", USER],
  ["npx's cache", "../home/.npm/_npx/0a1b", "project", {}],
])("a kit in %s is copied for the %s entry, which outlives it", async (_, owner, scope, where) => {
  const source = hook(`on: "PreToolUse", run: () => deny("held")`);
  const project = new Project({ "guard.ts": source, [`${owner}/package.json`]: {} });
  const kit = project.path(`${owner}/node_modules/@kit/cli`);
  for (const part of ["dist", "package.json"]) cpSync(join(kitDir, part), join(kit, part), { recursive: true });
  const args = [join(kit, "dist/bin.js"), "install", "guard.ts", "--scope", scope];
  expect(await project.exec(process.execPath, args)).toMatchObject({ code: 0, stderr: "" });
  rmSync(project.path(`${owner}/node_modules`), { recursive: true });

  const packages = scope === "user" ? "../home/.claude/node_modules" : ".claude/node_modules";
  for (const name of ["cli", "runtime"])
    expect(project.read(`${packages}/@kit/${name}/forwards-to`)).toContain(`${project.home}/.claude/kit/copies/`);
  // An edit needs the compiler and then the installer, so the copy must be whole.
  project.write({ "guard.ts": source.replace('"PreToolUse"', '["PreToolUse", "Stop"]') });
  const { reason, reply } = await project.fire(bash, where);
  expect(reason).toContain("held");
  expect(reply.systemMessage).toContain("kit: re-synced");
});
