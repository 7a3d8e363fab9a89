import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "@kit/shared";
import { expect, test } from "vitest";
import { tsc } from "../../../../test-support/packages.ts";
import { bashGuard, kitDir, Project } from "../../../../test-support/project.ts";

const bash = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
const guard = bashGuard('return deny("held");');
const PACKAGES = ".claude/node_modules";
const linksIn = (project: Project) => filesUnder(project.path(".claude")).filter((file) => file.isSymbolicLink());
const IMPORTS = `
const { defineHook } = await import("@kit/runtime");
const { kitConfigSchema } = await import("@kit/schemas/config");
const { CLIENT_NAMES } = await import("@kit/types/config");
console.log(typeof defineHook, typeof kitConfigSchema, CLIENT_NAMES[0]);`;
const IMPORTED = { stdout: "function object claude-code\n", stderr: "" };

/** A project that has run the `kit install` of a copy of kit in `folder`. */
async function withKitIn(folder: string) {
  const project = new Project({ ".claude/hooks/guard.ts": guard, ".claude/hooks/imports.mjs": IMPORTS });
  for (const part of ["dist", "package.json"])
    cpSync(join(kitDir, part), project.path(`${folder}/${part}`), { recursive: true });
  const args = [project.path(`${folder}/dist/bin.js`), "install", ".claude/hooks/guard.ts"];
  expect(await project.exec(process.execPath, args)).toMatchObject({ code: 0, stderr: "" });
  return project;
}

test("with no link, TypeScript finds kit's types and Node's, and a hook can add to them", async () => {
  const added = `import { readFileSync } from "node:fs";
import { defineHook, deny } from "@kit/runtime";
declare module "@kit/types" {
  interface Tools { Deploy: { input: { target: string }; response: string } }
}
export default defineHook({ on: "PreToolUse", tools: ["Deploy"], run: (event) => deny(readFileSync(event.tool_input.target, "utf8")) });
// @ts-expect-error The types are real ones.
() => deny(1);
`;
  const project = await Project.withHooks({ guard, added });
  expect(linksIn(project)).toEqual([]);
  expect(await project.exec(tsc, ["-p", ".claude/hooks", "--declaration"])).toMatchObject({ code: 0, stdout: "" });
});

test("a kit inside the project is still found when the project has moved", async () => {
  const project = await withKitIn("tools/100% #1 kit");
  renameSync(project.dir, project.path("../moved"));
  symlinkSync("moved", project.dir);
  expect(project.read(`${PACKAGES}/@kit/cli/forwards-to`)).toBe("../../../../tools/100% #1 kit\n");
  expect(await project.exec("node", [".claude/hooks/imports.mjs"])).toMatchObject(IMPORTED);
  expect(await project.fire(bash)).toMatchObject({ decision: "deny", reason: "held" });
});

test("a launcher that knows only hook.cjs reaches kit, and holds the call once kit is gone", async () => {
  const project = await withKitIn("../it's kit");
  expect(await project.exec("node", [".claude/hooks/imports.mjs"])).toMatchObject(IMPORTED);
  const line = `node ${PACKAGES}/@kit/cli/dist/hook.cjs project claude-code PreToolUse "$PWD" 3>&1 1>&2`;
  const launch = () => project.exec("/bin/sh", ["-c", line], { stdin: bash });
  expect((await launch()).stdout).toContain("held");

  rmSync(project.path("../it's kit"), { recursive: true });
  expect(await launch()).toMatchObject({ code: 2, stderr: expect.stringContaining("Run: kit install") });
  expect((await project.fire(bash)).reason).toContain("kit was not found");
});

test("links are replaced and never written through, and a package manager's folder stays", async () => {
  const project = new Project({
    "../other/package.json": "theirs",
    [`${PACKAGES}/@kit/format/package.json`]: "installed",
  });
  mkdirSync(project.path(`${PACKAGES}/@types`));
  for (const name of ["@kit/cli", "@types/node"])
    symlinkSync(project.path("../other"), project.path(`${PACKAGES}/${name}`));
  symlinkSync(project.path("../gone"), project.path(`${PACKAGES}/@kit/runtime`));
  await project.kitOk("install", "protect-files");

  expect(linksIn(project)).toEqual([]);
  expect(filesUnder(project.path("../other"))).toHaveLength(1);
  expect(project.read("../other/package.json")).toBe("theirs");
  expect(project.read(`${PACKAGES}/@kit/format/package.json`)).toBe("installed");
  expect(project.read(`${PACKAGES}/@kit/cli/forwards-to`)).toBe(`${kitDir}\n`);
});
