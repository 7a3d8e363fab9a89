import { spawn, spawnSync } from "node:child_process";
import { readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, McpProject, OUT, startHttpServer, TOKEN } from "../../../../test-support/mcp.ts";
import { kitBin, kitDir, tool } from "../../../../test-support/project.ts";

const isRunning = (pid: number) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim());

test("syncs the official servers over stdio, and --check agrees", async () => {
  const project = McpProject.approved({
    everything: { command: tool("mcp-server-everything") },
    filesystem: { command: tool("mcp-server-filesystem"), args: ["."] },
  });
  const synced = ["everything", "filesystem"];
  expect(await project.sync("--timeout", "60000")).toMatchObject({ code: 0, skipped: false, synced, errors: [] });
  expect(project.read(`${OUT}/everything.types.ts`)).toContain("mcp__everything__echo");
  expect(project.read(`${OUT}/filesystem.types.ts`)).toContain("mcp__filesystem__write_file");
  expect(await project.sync("--check", "--timeout", "60000")).toMatchObject({ code: 0, synced, stale: [] });
});

test("syncs over HTTP and SSE with headers, and explains a login", async () => {
  const other = await startHttpServer();
  const { url } = await startHttpServer(`${other.url}/mcp`);
  const headers = { Authorization: "Bearer ${MCP_TOKEN}" };
  const project = McpProject.approved({
    http: { type: "http", url: `${url}/mcp`, headers },
    sse: { type: "sse", url: `${url}/sse`, headers },
    moved: { url: `${url}/moved`, headers },
    away: { url: `${url}/away`, headers },
    login: { type: "http", url: `${url.replace("//", `//me:${TOKEN}@`)}/mcp?key=${TOKEN}` },
    "login-sse": { type: "sse", url: `${url}/sse?key=${TOKEN}` },
    silent: { type: "sse", url: `${url}/hang` },
  });
  project.env.MCP_TOKEN = TOKEN;
  const result = await project.sync("--timeout", "5000");
  expect(result).toMatchObject({ code: 1, synced: ["http", "moved", "sse"] });
  expect(result.errors).toEqual([
    expect.stringMatching(/^away: it redirects to another site/),
    expect.stringMatching(/^login-sse: it needs a login/),
    expect.stringMatching(/^login: it needs a login/),
    expect.stringMatching(/^silent: it did not list its tools within 5000 ms/),
  ]);
  expect(other.seen).toEqual([]);
  expect(project.read(`${OUT}/sse.types.ts`)).toContain("mcp__sse__ping");
  expect(JSON.stringify(result) + project.read(`${OUT}/http.types.ts`)).not.toContain(TOKEN);
});

test("reads every page, bounds the loop, and lets no secret out", async () => {
  const secretly = (mode: string) => ({
    ...fixture(mode, `--url=postgres://me:${TOKEN}-a@db/x`),
    env: { API_TOKEN: `${TOKEN}-b` },
  });
  const modes = ["pages", "loop", "endless", "echo", "refuse", "crash"];
  const project = McpProject.approved({
    ...Object.fromEntries(modes.map((mode) => [mode, secretly(mode)])),
    missing: { command: `no-such-${TOKEN}` },
  });
  const result = await project.sync();
  expect(result.synced).toEqual(["echo", "pages"]);
  expect(result.errors).toEqual([
    expect.stringMatching(/^crash: it exited \(3\).* stderr:\n {2}\| \[redacted\] \[redacted\]$/),
    expect.stringMatching(/^endless: .* 1000 pages/),
    expect.stringMatching(/^loop: .* repeats itself/),
    expect.stringMatching(/^missing: its command was not found/),
    expect.stringMatching(/^refuse: it answered with MCP error -32603/),
  ]);
  expect(project.read(`${OUT}/pages.types.ts`)).toMatch(/page_0[^]*page_1[^]*page_2/);
  const { stdout, stderr } = await project.kit(["gen-mcp-types"]);
  expect(stdout + stderr + JSON.stringify(result)).not.toContain(TOKEN);
  expect(await project.exec("grep", ["-rl", TOKEN, ".claude", "../home/.claude"])).toMatchObject({ code: 1 });
});

test("a server that hangs keeps its types, is ended with its child, and leaves no timer", async () => {
  const project = McpProject.approved({ slow: fixture("slow"), quick: fixture("quick") });
  await project.sync();
  const before = project.read(`${OUT}/slow.types.ts`);
  project.write({ "../home/slow.mode": "hang", "../home/quick.mode": "upgraded" });

  // Through the library, since the command would exit whatever lingered.
  const script = `const { syncMcpTypes } = await import(${JSON.stringify(join(kitDir, "node_modules/@kit/mcp-codegen/dist/index.js"))});
    const { synced, errors } = await syncMcpTypes({ force: true, timeout: 3000 });
    await new Promise((resolve) => setTimeout(resolve));
    setImmediate(() => console.log(JSON.stringify({ synced, errors, open: process.getActiveResourcesInfo() })));`;
  const result = JSON.parse((await project.exec("node", ["--input-type=module", "-e", script])).stdout);
  expect(result).toMatchObject({ synced: ["quick"], errors: [expect.stringMatching(/^slow: .* 3000 ms/)] });
  expect(result.open).not.toContain("Timeout");
  expect(project.read(`${OUT}/slow.types.ts`)).toBe(before);
  expect(project.read(`${OUT}/quick.types.ts`)).toContain("upgraded");
  await expect.poll(() => project.starts.flatMap(({ pids }) => pids).filter(isRunning)).toEqual([]);
});

test("eight servers run at a time, and end even if kit is killed", async () => {
  const project = McpProject.approved(
    Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`s${index}`, fixture("hang")])),
  );
  const kit = spawn(process.execPath, [kitBin, "gen-mcp-types", "--timeout", "60000"], {
    cwd: project.dir,
    env: project.env,
  });
  await expect.poll(() => project.starts, { timeout: 40_000 }).toHaveLength(8);
  kit.kill("SIGKILL");
  await expect
    .poll(() => project.starts.flatMap(({ pids }) => pids).filter(isRunning), { timeout: 10_000 })
    .toEqual([]);
  expect(project.starts).toHaveLength(8);
});

test("concurrent syncs ask once, and with nothing changed no server or heavy library starts", async () => {
  const project = McpProject.approved({ one: fixture("one") });
  const results = await Promise.all([project.sync(), project.sync(), project.sync()]);
  expect(results.flatMap(({ synced, errors }) => [...synced, ...errors])).toEqual(["one"]);

  project.write({
    "../trace.cjs": `require("node:module").registerHooks({ load(url, context, next) {
      const loaded = next(url, context);
      if (String(loaded.source).includes("notifications/initialized")) console.error("modelcontextprotocol");
      return loaded;
    } });`,
  });
  const traced = (...args: string[]) => project.exec("node", ["-r", "../trace.cjs", kitBin, "gen-mcp-types", ...args]);
  const fresh = await traced("--json");
  expect(JSON.parse(fresh.stdout)).toMatchObject({ skipped: true, synced: [] });
  expect(fresh.stderr).not.toMatch(/modelcontextprotocol/);
  expect(project.starts).toHaveLength(1);
  expect((await traced("--force")).stderr).toMatch(/modelcontextprotocol/);
});

test("changed settings, a missing file, an old result or a new folder make a sync", async () => {
  const project = McpProject.approved({ one: fixture("one") });
  await project.sync();
  const due = async (...args: string[]) => (await project.sync("--dry-run", ...args)).stale.length;
  expect(await due()).toBe(0);
  expect(await due("--output", "types")).toBe(1);

  const text = project.read(`${OUT}/one.types.ts`);
  rmSync(project.path(`${OUT}/one.types.ts`));
  expect(await due()).toBe(1);
  project.write({ [`${OUT}/one.types.ts`]: text.replaceAll("\n", "\r\n") });
  expect(await due()).toBe(0);

  project.write({ ".mcp.json": { mcpServers: { one: fixture("two") } } });
  expect(await due()).toBe(1);
  project.write({ ".mcp.json": { mcpServers: { one: fixture("one") } } });
  const state = `../home/.claude/kit/mcp/${readdirSync(project.path("../home/.claude/kit/mcp"))[0]}`;
  project.write({ [state]: project.read(state).replace(/"at":\d+/, `"at":${Date.now() - 25 * 3_600_000}`) });
  expect(await due()).toBe(1);
  expect(project.starts).toHaveLength(1);
});

test("--check writes nothing, and fails on stale types or a server that it could not ask", async () => {
  const project = new McpProject({ ".mcp.json": { mcpServers: { one: fixture("one") } } });
  expect(await project.sync("--check")).toMatchObject({ code: 1, held: [{ server: "one", reason: "unapproved" }] });
  expect(await project.sync("--check", "--server", "one")).toMatchObject({ code: 1, stale: [expect.any(String)] });
  expect([project.has(".claude"), project.has("../home/.claude")]).toEqual([false, false]);
  await project.sync("--server", "one");
  expect(await project.sync("--check", "--server", "one")).toMatchObject({ code: 0 });
  project.write({ "../home/one.mode": "upgraded" });
  expect(await project.sync("--check", "--server", "one")).toMatchObject({ code: 1 });
  expect(project.read(`${OUT}/one.types.ts`)).not.toContain("upgraded");
});

test("personal servers stay out of git, and never touch the project's types", async () => {
  const project = McpProject.approved({ shared: fixture("team"), other: fixture("other") });
  await project.sync();
  project.git("add", "-A");
  project.git("commit", "-qm", "Add types");

  project.write({ ".claude/settings.local.json": {} });
  project.trust({ shared: fixture("mine") }, { "../diary": fixture("diary") });
  expect(await project.sync("--force")).toMatchObject({
    synced: ["../diary"],
    held: [
      { server: "shared", reason: "shadowed" },
      { server: "other", reason: "unapproved" },
    ],
  });
  expect(readdirSync(project.path(`${OUT}/local`))).toEqual([".gitignore", expect.stringMatching(/^___diary-/)]);
  expect(project.git("status", "--porcelain", OUT)).toBe("");
});

test("a .mcp.json that git ignores is personal, and kit init removes no committed types", async () => {
  const project = McpProject.approved({ one: fixture("one") });
  await project.sync();
  project.write({ ".gitignore": ".mcp.json\n", ".mcp.json": { mcpServers: { two: fixture("two") } } });
  project.write({ ".claude/settings.local.json": { enableAllProjectMcpServers: true } });
  await project.kitOk("init");
  expect(readdirSync(project.path(OUT))).toEqual(["local", "one.types.ts"]);
  expect(project.has(`${OUT}/local/two.types.ts`)).toBe(true);
});

test("only generated files are removed or replaced, and none while a config is broken", async () => {
  const project = McpProject.approved({ gone: fixture("gone"), taken: fixture("taken") });
  project.write({ [`${OUT}/taken.types.ts`]: "// Mine" });
  expect((await project.sync()).errors).toEqual([expect.stringContaining("was not generated by kit")]);

  project.write({ ".mcp.json": `{"mcpServers": {\n"x": ${TOKEN}}}` });
  const broken = await project.sync();
  expect(broken).toMatchObject({ code: 1, removed: [], errors: [expect.stringContaining(".mcp.json:2 is not valid")] });
  expect(broken.errors[0]).not.toContain("made-up");

  project.write({ ".mcp.json": { mcpServers: {} } });
  expect((await project.sync()).removed).toEqual([project.path(`${OUT}/gone.types.ts`)]);
  expect(project.read(`${OUT}/taken.types.ts`)).toBe("// Mine");
});

test("a link in the place of a types file is not written through", async () => {
  const project = McpProject.approved({ db: fixture("db") });
  const types = `${OUT}/db.types.ts`;
  await project.sync();
  const notes = `${project.read(types)}export const mine = 1;\n`;
  project.write({ "notes.ts": notes });
  rmSync(project.path(types));
  symlinkSync(project.path("notes.ts"), project.path(types));
  expect(await project.sync("--force")).toMatchObject({ code: 1, errors: [expect.stringContaining("db.types.ts")] });
  expect(project.read("notes.ts")).toBe(notes);
});

test("a user's server does not start inside a folder that the user has not trusted", async () => {
  const project = new McpProject({ "../home/.claude.json": { mcpServers: { mine: fixture("mine") } } });
  await project.sync();
  project.trust({}, { mine: fixture("mine") });
  await project.sync("--force");
  expect(project.starts.map(({ cwd }) => cwd)).toEqual([project.home, project.dir]);
});

test("a formatter's work is left alone, and an edit is undone", async () => {
  const project = McpProject.approved({ one: fixture("one") });
  await project.sync();
  const file = `${OUT}/one.types.ts`;
  const generated = project.read(file);
  await project.exec(tool("prettier"), [
    "--write",
    "--no-semi",
    "--single-quote",
    "--use-tabs",
    "--end-of-line=crlf",
    file,
  ]);
  const formatted = `\uFEFF${project.read(file)}`;
  expect(formatted).toContain("'mcp__one__one'\r\n");
  project.write({ [file]: formatted });
  expect(await project.sync("--check")).toMatchObject({ code: 0, stale: [] });
  expect(await project.sync()).toMatchObject({ synced: ["one"], written: [] });
  expect(await project.sync()).toMatchObject({ skipped: true });

  project.write({ [file]: formatted.replace("unknown", "any") });
  await project.sync();
  expect(project.read(file)).toBe(generated);
});

test("a long list is read whole, and one past the limit is refused", async () => {
  const project = McpProject.approved({ large: fixture("large"), flood: fixture("flood") });
  const { synced, errors } = await project.sync("--timeout", "60000");
  expect(synced).toEqual(["large"]);
  expect(errors).toEqual([expect.stringMatching(/^flood: it sent more than 64 MB/)]);
});
