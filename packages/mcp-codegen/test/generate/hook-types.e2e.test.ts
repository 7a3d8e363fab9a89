// Generated MCP types in a project that kit set up: first through the compiler, then through both real clients.
import { join } from "node:path";
import { generateServerTypes } from "@kit/mcp-codegen";
import { expect, test } from "vitest";
import { tsc } from "../../../../test-support/packages.ts";
import { hook, Project } from "../../../../test-support/project.ts";

const SERVER = join(import.meta.dirname, "../../../../test-support/fixtures/stock-server.mjs");
const TYPES = ".claude/hooks/utils/mcp-tools";
const NAME = "mcp__my-stock__count_items";

const having = (name: string, type: string) => ({ type: "object", properties: { [name]: { type } }, required: [name] });
const tools = [
  {
    name: "count.items",
    inputSchema: having("shelf", "string"),
    outputSchema: having("left", "number"),
    annotations: { readOnlyHint: true },
  },
];

const HOOKS = {
  guard: hook(`on: "PreToolUse", tools: ["${NAME}"], run(event) {
    if (event.tool_input.shelf.startsWith("vault")) return deny("The vault is closed.");
  }`),
  report: hook(
    `on: "PostToolUse", tools: ["${NAME}"], run: (event) => addContext("Left: " + getStructuredResult(event)?.left.toFixed(1))`,
    `import { getStructuredResult } from "@kit/runtime";`,
  ),
};

test("hooks are typed with no import, among 300 other tools", async () => {
  const many = Array.from({ length: 300 }, (_, n) => ({ name: `t${n}`, inputSchema: having(`a${n}`, "number") }));
  const project = await Project.withHooks(HOOKS);
  await project.kitOk("init");
  // After init, whose sync removes the types of servers that are not configured.
  project.write({
    [`${TYPES}/my-stock.types.ts`]: generateServerTypes("my-stock", tools),
    [`${TYPES}/local/many.types.ts`]: generateServerTypes("many", many),
    ".claude/hooks/all.ts": hook(`on: ["PreToolUse", "PostToolUse", "PermissionRequest"], run(event) {
      if (event.tool_name === "mcp__many__t299") return warn(event.tool_input.a299.toFixed());
    }`),
    ".claude/hooks/wrong-key.ts": hook(
      `on: "PreToolUse", tools: ["${NAME}"], run: (event) => void event.tool_input.shelve`,
    ),
    ".claude/hooks/wrong-rewrite.ts": hook(`on: "PreToolUse", tools: ["${NAME}"], run: () => rewrite({ shelf: 1 })`),
  });
  const { stdout } = await project.exec(tsc, ["-p", ".claude/hooks"]);
  expect(stdout.match(/^.*error TS.*/gm)).toEqual([
    expect.stringMatching(/wrong-key\.ts.*shelve/),
    expect.stringMatching(/wrong-rewrite\.ts/),
  ]);
});

test.each(["claude-code", "codex"])("%s sends what the types say", async (client) => {
  const files = Object.fromEntries(Object.entries(HOOKS).map(([name, text]) => [`.claude/hooks/${name}.ts`, text]));
  const project = new Project({ ...files, "tools.json": tools });
  await project.kitOk("init", "--client", client);
  await project.kitOk("install", ...Object.keys(files));

  const script = ["vault", "hall"].map((shelf) => ({ tool: NAME, input: { shelf } }));
  const [command, args] = [process.execPath, [SERVER, project.path("tools.json")]];
  const toml = `mcp_servers.my-stock={required=true,command=${JSON.stringify(command)},args=${JSON.stringify(args)}}`;
  const json = JSON.stringify({ mcpServers: { "my-stock": { command, args } } });
  const run = await (client === "codex"
    ? project.codex({ script, args: ["--config", toml] })
    : project.claude({ script, args: ["--mcp-config", json, "--allowedTools", "mcp__my-stock"] }));

  expect(run.toolResults).toMatchObject([
    { isError: true, text: expect.stringContaining("The vault is closed") },
    { isError: false },
  ]);
  expect(run.modelSaw).toContain("Left: 41.0");
});
