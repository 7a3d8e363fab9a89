import { expect, test } from "vitest";
import { copyKit } from "../../../../test-support/other-kit.ts";
import { bashGuard, Project } from "../../../../test-support/project.ts";
import { detectClient } from "../lookup.ts";
import { geminiEvent } from "./rig/events.ts";
import { BUILT_IN } from "./settings/tools.ts";
import { wire } from "./wire.ts";

const FILE = ".gemini/settings.json";

async function setUp(files = {}) {
  const project = new Project({ ...files, "guard.ts": bashGuard(""), "sub/kept": "" });
  await project.kitOk("init", "--client", "gemini");
  await project.kitOk("install", "guard.ts");
  return project;
}

test.for([
  '{ "a": "http://x" } // last\n',
  '{\r\n  /* first, */\r\n  "a": 1 // why\r\n}\r\n',
  "{\n  // nothing yet\n}\n",
  '{\n  "hooks": {\n    "BeforeTool": [\n      // mine\n      { "hooks": [{ "type": "command", "command": "true" }] }\n    ]\n  }\n}\n',
])("settings with comments are left as they were: %j", async (text) => {
  const project = await setUp({ [FILE]: text });
  expect(project.read(FILE)).toContain("set gemini PreToolUse");
  await project.kitOk("uninstall", "--all");
  expect(project.read(FILE)).toBe(text);
});

test("the doctor knows of trust, a subfolder, hooks that are off, and Claude Code's habits", async () => {
  const project = await setUp();
  const codes = async (cwd = ".") =>
    JSON.parse((await project.kit(["doctor", "--json"], { cwd })).stdout).findings.map(
      ({ code }: { code: string }) => code,
    );
  expect(await codes()).toEqual(["trust"]);
  project.write({ "../home/.gemini/trustedFolders.json": { [project.dir]: "TRUST_FOLDER" } });
  expect([await codes(), await codes("sub")]).toEqual([[], ["entry-invalid"]]);
  const hooks = {
    BeforeTool: [{ matcher: "Bash", hooks: [{ type: "command", command: "true", timeout: 30 }] }],
    Stop: [],
  };
  project.write({ "../home/.gemini/settings.json": { hooks, hooksConfig: { enabled: false, disabled: ["kit"] } } });
  expect((await codes()).toSorted()).toEqual([
    "hooks-disabled",
    "hooks-disabled",
    "matcher",
    "timeout",
    "unknown-event",
  ]);
});

test("every bundle installs whole", async () => {
  const project = await setUp();
  const bundles = ["safety", "typescript", "python", "git", "session", "analysis", "automation"];
  await project.kitOk("install", ...bundles.map((name) => `bundle:${name}`));
  expect(project.read(".claude/kit.json")).toContain('"run-script"');
});

test("a bundle installs the members that fit, and names those that do not", async () => {
  const project = new Project();
  project.kitBin = copyKit(project.path("../kit"));
  const templates = ["safe-shell", "subagent-state"];
  project.write({ "../kit/templates/bundles.json": { mixed: { description: "", templates } } });
  await project.kitOk("init", "--client", "gemini");
  expect(await project.kitOk("install", "bundle:mixed")).toMatch(
    /Installed safe-shell.*"subagent-state" was left out/s,
  );
  await project.kitOk("init", "--client", "claude-code,gemini");
  expect(await project.kitOk("install", "bundle:mixed")).toContain('"subagent-state" serves Claude Code only.');
});

test.for([
  ["Write", { file_path: "@%2Eenv" }, { tool_input: { file_path: "/work/.env" } }],
  ["Grep", { pattern: "x", path: "src", glob: "*.ts" }, { tool_input: { path: "/work/src", glob: "*.ts" } }],
  ["WebFetch", { prompt: "Read https://a.test/x" }, { tool_input: { url: "https://a.test/x" } }],
  ["WebFetch", { prompt: "https://a.test https://b.test" }, { why_unclear: expect.stringContaining("several") }],
] as const)("%s %j is decoded, and stays so", ([tool_name, tool_input, expected]) => {
  const event = wire.decode(geminiEvent("PreToolUse", { cwd: "/work", tool_name, tool_input }));
  expect(event).toMatchObject({ tool_name, ...expected });
  expect(wire.decode(event)).toEqual(event);
});

test("a call of each of its tools is known to be its own", () => {
  const senders = BUILT_IN.map((tool_name) => detectClient(geminiEvent("PreToolUse", { tool_name })).name);
  expect(new Set(senders)).toEqual(new Set(["gemini"]));
});
