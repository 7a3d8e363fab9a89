import { symlinkSync } from "node:fs";
import { bashEvent } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { node20 } from "../../../../test-support/node-20.ts";
import { linkPackages } from "../../../../test-support/packages.ts";
import { bashGuard, Project, tool } from "../../../../test-support/project.ts";

const RUNTIME = 'import { defineApp, defineHook, deny, runHook } from "@kit/runtime";\n';
const blocks = (reason: string) => `runHook({ preToolUse: () => ({ decision: "block", reason: ${reason} }) })`;
const OTHER = `${RUNTIME}export const WORD = "guard";\n`;
const IMPORTED = {
  "at-once.mjs": `${OTHER}${blocks('"import"')};`,
  "waits.mjs": `${OTHER}await new Promise((done) => setTimeout(done, 5)); await ${blocks('"import"')};`,
  "app.mjs": `${OTHER}defineApp({ name: "other", hooks: [defineHook({ on: "PreToolUse", run: () => deny("import") })] }).main({});`,
  "helper.mjs": `${RUNTIME}export async function guard(reason) { await null; await ${blocks("reason")}; }`,
};
const IMPORTS = 'import { WORD } from "./at-once.mjs"; import "./waits.mjs"; import "./app.mjs";\n';

test("what an installed file registers does not depend on what it imports", async () => {
  const project = new Project({
    ...IMPORTED,
    "node_modules/dep/package.json": { type: "module", exports: "./index.js" },
    "node_modules/dep/index.js": IMPORTED["waits.mjs"],
    "required.mjs": IMPORTED["at-once.mjs"],
    "definition.ts": `${IMPORTS}import "dep"; import { createRequire } from "node:module";
      createRequire(import.meta.url)("./required.mjs"); ${bashGuard('return deny("definition");')}`,
    "script.ts": `${RUNTIME}${IMPORTS}await null; await ${blocks('"script"')}; await import("./required.mjs");`,
    "helped.ts": `${IMPORTS}import { guard } from "./helper.mjs"; await guard("helped");`,
    "late.ts": `${RUNTIME}export default { on: "PreToolUse", run: async () => deny((await import("./at-once.mjs")).WORD) };`,
  });
  linkPackages(project.dir);
  symlinkSync(project.path("script.ts"), project.path("link.ts"));
  await project.kitOk("install", "definition.ts", "link.ts", "helped.ts", "late.ts");
  const { reason } = await project.fire(bashEvent("ls"));
  expect(reason).toMatch(/definition[^]*script[^]*helped[^]*guard/);
  expect(reason).not.toContain("import");
});

test("a file with two hooks, or only an import's, is refused; a script may export its own handlers", async () => {
  const project = new Project(IMPORTED);
  const cases = [
    [`${RUNTIME}${blocks('"a"')}; ${blocks('"b"')};`, "more than once"],
    [`${bashGuard("")}import { runHook } from "@kit/runtime"; ${blocks('"b"')};`, "gives another to runHook()"],
    [IMPORTS, "no default export"],
    [`${RUNTIME}const stop = () => {}; export default { stop }; runHook({ stop });`, ""],
  ] as const;
  for (const [source, problem] of cases) {
    project.write({ "hook.ts": source });
    expect(await project.kit(["install", "hook.ts"])).toMatchObject({
      code: problem ? 1 : 0,
      stderr: expect.stringContaining(problem),
    });
  }
});

describe.each([
  ["Node 20", await node20(), []],
  ["Bun", tool("bun"), []],
  ["Deno", tool("deno"), ["run", "--allow-read", "--allow-env"]],
])("run directly on %s", (_, program, flags) => {
  async function run(source: string) {
    const project = new Project({ ...IMPORTED, "package.json": {}, "hook.mjs": RUNTIME + source });
    linkPackages(project.dir);
    symlinkSync(project.path("hook.mjs"), project.path("link.mjs"));
    const env = { DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
    return project.exec(program, [...flags, "link.mjs"], { stdin: bashEvent("ls"), env });
  }

  test.each([
    ["its own call answers", `${IMPORTS}await null; await ${blocks("WORD")};`, "guard"],
    ["its helper's call answers", 'import { guard } from "./helper.mjs"; await guard("helped");', "helped"],
    ["an import answers for a file that does not", 'import "./waits.mjs";', "import"],
  ])("%s", async (_name, source, reason) => {
    const { stdout, code } = await run(source);
    expect([code, JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason]).toEqual([
      0,
      expect.stringMatching(`${reason}$`),
    ]);
  });

  test("a second call holds the action, and says why", async () => {
    expect(await run(`await runHook({ preToolUse() {} }); await ${blocks('"b"')};`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("more than once"),
    });
  });
});
