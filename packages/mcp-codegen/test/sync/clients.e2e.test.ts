import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, McpProject, OUT, startHttpServer, TOKEN } from "../../../../test-support/mcp.ts";
import { hook, tool } from "../../../../test-support/project.ts";
import { buildEvent } from "../../../../test-support/testing.ts";

const EXAMPLE = join(import.meta.dirname, "../../../../examples/mcp/.claude/hooks/no-env-writes.ts");

test("a typed hook denies one MCP tool by an argument in Claude Code", async () => {
  const project = McpProject.approved({ filesystem: { command: tool("mcp-server-filesystem"), args: ["."] } });
  const source = readFileSync(EXAMPLE, "utf8");
  project.write({
    ".claude/hooks/no-env-writes.ts": source,
    ".claude/hooks/wrong.ts": source.replace("tool_input.path", "tool_input.file_path"),
  });
  expect(await project.kitOk("init")).toContain("MCP types for filesystem");
  const { stdout } = await project.exec(join(import.meta.dirname, "../../../../node_modules/.bin/tsc"), [
    "-p",
    ".claude/hooks",
  ]);
  expect(stdout.match(/^.*error TS.*/gm)).toEqual([expect.stringMatching(/wrong\.ts/)]);

  await project.kitOk("install", ".claude/hooks/no-env-writes.ts");
  const name = "mcp__filesystem__write_file";
  const run = await project.claude({
    args: ["--allowedTools", name],
    script: [".env", "notes.txt"].map((file) => ({ tool: name, input: { path: project.path(file), content: "x" } })),
  });
  expect(run.toolResults[0]?.text).toContain("edited by people");
  expect([project.has(".env"), project.has("notes.txt")]).toEqual([false, true]);
});

test.each([false, true])(
  "kit starts the servers that Claude Code counts as approved (trusted: %s)",
  async (trusted) => {
    const names = ["committed", "local", "user", "refused", "unasked", "my.a", "my.b"];
    const project = new McpProject({
      ".mcp.json": { mcpServers: Object.fromEntries(names.map((name) => [name, fixture(name)])) },
      ".claude/settings.json": { enabledMcpjsonServers: ["committed"], enableAllProjectMcpServers: !trusted },
      ".claude/settings.local.json": { enabledMcpjsonServers: ["local"], disabledMcpjsonServers: ["refused", "my_b"] },
      "../home/.claude/settings.json": { enabledMcpjsonServers: ["user", "refused", "my_a", "my.b"] },
    });
    if (trusted) project.trust();
    const expected = trusted ? ["committed", "local", "user"] : ["user"];
    const started = () => project.starts.map(({ mode }) => mode).toSorted();

    await project.kitOk("init");
    expect(started()).toEqual(expected);
    rmSync(project.path("../home/starts"));
    await project.exec(tool("claude"), ["mcp", "list"], { env: { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" } });
    expect([...new Set(started())]).toEqual(expected);
  },
);

test("the env of Claude Code's settings reaches servers as it does in the client, once the folder is trusted", async () => {
  const project = new McpProject({
    ".claude/settings.json": { env: { SHARED: "project", MINE: "project" } },
    ".claude/settings.local.json": { env: { MINE: "local" } },
    "../home/.claude/settings.json": { env: { SHARED: "user", MINE: "user" } },
  });
  const shell = { command: "sh", args: ["-c", 'exec node "$0" "$1-$SHARED-$MINE"', ...fixture("${SHARED}").args] };
  project.write({ "../home/.claude.json": { mcpServers: { shell } } });
  await project.sync();
  project.trust({}, { shell });
  await project.sync();
  await project.claude({ script: ["Hello."] });
  const [untrusted, trusted, inClient] = project.starts.map(({ mode }) => mode);
  expect([untrusted, trusted, inClient]).toEqual(["user-user-user", "user-project-local", "user-project-local"]);
});

test("a server that speaks only the newest protocol gets types, and one on a WebSocket stops no other", async () => {
  const modern = { command: "node", args: [join(fixture().args[0]!, "../modern-server.mjs")] };
  const headers = { authorization: `Bearer ${TOKEN}` };
  const { url } = await startHttpServer();
  const remote = { type: "http", url: `${url}/modern`, headers };
  const project = McpProject.approved({ modern, remote, socket: { type: "ws", url: url.replace("http", "ws") } });
  expect(await project.sync()).toMatchObject({
    code: 0,
    synced: ["modern", "remote"],
    held: [{ server: "socket", reason: "websocket" }],
  });
  for (const name of ["modern", "remote"]) expect(project.read(`${OUT}/${name}.types.ts`)).toContain("__ping");
});

test("a vendored engine leaves syncing to the whole kit", async () => {
  const project = McpProject.approved({});
  await project.kitOk("init");
  await project.kitOk("vendor");
  project.write({ "../home/.claude.json": { mcpServers: { one: fixture("one") } } });
  await project.claude({ script: ["Hello."] });
  await expect.poll(() => project.has(`${OUT}/local/one.types.ts`), { timeout: 30_000 }).toBe(true);
  expect(project.has(".claude/kit/node_modules/@kit/cli/dist/ts-morph.cjs")).toBe(false);
});

test.each([false, true])("kit starts the servers that Codex lists (trusted: %s)", async (trusted) => {
  const entry = (name: string) =>
    `[mcp_servers.${name}]\ncommand = "node"\nargs = ${JSON.stringify(fixture(name).args)}\n`;
  const project = new McpProject({ ".codex/config.toml": `${entry("team")}[mcp_servers.muted]\nenabled = false\n` });
  mkdirSync(project.codexHome);
  const trust = trusted ? `[projects.${JSON.stringify(project.dir)}]\ntrust_level = "trusted"\n` : "";
  project.write({ "../home/.codex/config.toml": entry("mine") + entry("muted") + trust });

  const { stdout } = await project.exec(tool("codex"), ["mcp", "list", "--json"]);
  const listed = (JSON.parse(stdout) as { name: string; enabled: boolean }[]).filter(({ enabled }) => enabled);
  expect((await project.sync()).synced).toEqual(listed.map(({ name }) => name).toSorted());
  expect([project.has(`${OUT}/team.types.ts`), project.has(`${OUT}/local/mine.types.ts`)]).toEqual([trusted, true]);
});

test("kit init notes a failing server, and a dry run starts none", async () => {
  const project = McpProject.approved({ crash: fixture("crash") });
  await project.kitOk("init", "--dry-run");
  expect(project.starts).toEqual([]);
  expect(await project.kitOk("init")).toMatch(/Note: .*crash: it exited/);
});

test("the built-in hook refreshes stale types in silence, and can be uninstalled", async () => {
  const project = McpProject.approved({ one: fixture("one"), crash: fixture("crash") });
  await project.kitOk("init");
  const event = buildEvent("SessionStart", { cwd: project.dir });
  const spawned = async () => (await project.kitOk("logs", "--json")).includes("Started a sync");
  expect(await project.fire(event)).toMatchObject({ stdout: "", code: 0 });
  expect(await spawned()).toBe(false);

  project.write({ ".mcp.json": { mcpServers: { one: fixture("two"), cloned: fixture("cloned") } } });
  expect(await project.fire(event)).toMatchObject({ stdout: "", code: 0 });
  expect(await spawned()).toBe(true);
  await expect.poll(() => project.read(`${OUT}/one.types.ts`), { timeout: 30_000 }).toContain("mcp__one__two");
  await project.sync();
  expect(project.starts.map(({ mode }) => mode).toSorted()).toEqual(["crash", "one", "two"]);

  await project.kitOk("uninstall", "mcp-types");
  await project.kitOk("init");
  expect(await project.kitOk("show")).not.toContain("mcp-types");
});

test("the refresh outlives a short session of Claude Code, and tells the model nothing", async () => {
  const project = McpProject.approved({ one: fixture("one") });
  await project.kitOk("init");
  rmSync(project.path(OUT), { recursive: true });
  const run = await project.claude({ script: [] });
  expect(run.modelSaw).not.toMatch(/SessionStart|mcp-types|MCP types/);
  await expect.poll(() => project.has(`${OUT}/one.types.ts`), { timeout: 30_000 }).toBe(true);
  await project.sync();
});

test("guards hold where Codex adds a hash to a name, and leave its look-alike alone", async () => {
  const [longTool, longServer] = ["t".repeat(130), "s".repeat(130)];
  const servers = {
    "my-db": ["query", "drop"],
    my_db: ["query"],
    notes: ["wipe-all", "wipe_all", "v1.purge", "v1-purge", longTool],
    [longServer]: ["run"],
    mcp__own: ["run"],
  };
  const named = [
    "my-db__query",
    "notes__wipe_all",
    "notes__v1_purge",
    `notes__${longTool}`,
    `${longServer}__run`,
    "mcp__own__run",
  ];
  const guard = (tools: string) =>
    hook(`on: "PreToolUse", tools: ${tools}, run: (event) => deny("Not <" + event.tool_name + ">")`);
  const project = new McpProject({
    "names.ts": guard(JSON.stringify(named.map((name) => `mcp__${name}`))),
    "pattern.ts": guard("/^mcp__my-db__drop$/"),
  });
  await project.kitOk("init", "--client", "codex");
  await project.kitOk("install", "names.ts", "pattern.ts");

  const hash = (...parts: string[]) => createHash("sha1").update(parts.join("\0")).digest("hex").slice(0, 12);
  const ofServer = (server: string, name: string) => `mcp__${server}_${hash(server, server, "")}__${name}`;
  const ofTool = (server: string, name: string) => hash(server, server, "", name, name);
  const ofNotes = (name: string) => `mcp__notes__${name.slice(0, 103)}_${ofTool("notes", name)}`;
  const calls = [
    [ofServer("my-db", "query"), "Not <mcp__my-db__query>"],
    [ofServer("my_db", "query"), "ran query"],
    [ofServer("my-db", "drop"), "Not <mcp__my_db_"],
    [ofNotes("wipe_all"), "Not <mcp__notes__wipe_all>"],
    [ofNotes("wipe-all"), "ran wipe-all"],
    [ofNotes("v1.purge"), "Not <mcp__notes__v1_purge>"],
    [ofNotes("v1-purge"), "ran v1-purge"],
    [ofNotes(longTool), `Not <mcp__notes__${longTool}>`],
    [`mcp__${longServer.slice(0, 108)}___${ofTool(longServer, "run")}`, `Not <mcp__${longServer}__run>`],
    ["mcp__own__run", "Not <mcp__mcp__own__run>"],
  ] as const;
  const program = join(import.meta.dirname, "../../../../test-support/fixtures/notes-server.mjs");
  const { toolResults } = await project.codex({
    script: calls.map(([name]) => ({ tool: name, input: {} })),
    args: Object.entries(servers).flatMap(([name, tools]) => [
      "--config",
      `mcp_servers.${name}={required=true,command="node",args=${JSON.stringify([program, ...tools])}}`,
    ]),
  });
  expect(toolResults.map(({ text }) => text)).toEqual(calls.map(([, text]) => expect.stringContaining(text)));
});
