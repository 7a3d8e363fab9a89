import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { bashGuard, kitBin, kitDir, Project } from "../../../test-support/project.ts";
import { bashEvent, buildEvent, codexBashEvent } from "../../../test-support/testing.ts";

const SERVER = join(import.meta.dirname, "../../../test-support/fixtures/attached-server.mjs");
const CLIENT = join(import.meta.dirname, "../../../test-support/fixtures/stand-in-client.mjs");
const PING = { jsonrpc: "2.0", id: 1, method: "ping" };
const SILENCE = { stdout: "", stderr: "", status: 0 };
const GUARD = ["--on-failure", "block"];
const bash = (command: string) => ({ tool: "Bash", input: { command } });

/** Calls `install` or `uninstall` as a user's script would. */
async function setUp(project: Project, action: string, options: object = {}, settings: object = {}) {
  const script = `import { defineForwarding } from ${JSON.stringify(import.meta.resolve("@kit/bridge"))};
    const forwarding = defineForwarding(${JSON.stringify({ name: "counter", serverName: "counter", ...settings })});
    console.log(JSON.stringify(await forwarding.${action}(${JSON.stringify({ kitDir, ...options })})));`;
  const { stdout, stderr } = await project.exec(process.execPath, ["--input-type=module", "-e", script]);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

type Send = (message: object) => Promise<{ stdout: string; stderr: string; status: number }>;

function sessionOver(send: Send) {
  const run = (command: string[], event: object | string) =>
    send({ run: command, input: typeof event === "string" ? event : JSON.stringify(event) });
  return {
    run,
    serve: (label: string, ...wrapper: string[]) => send({ start: [...wrapper, SERVER, label], send: PING }),
    forward: (event: object | string, ...flags: string[]) => {
      const wait = flags.includes("--startup-wait") ? [] : ["--startup-wait", "0"];
      const kit = [process.execPath, kitBin, "forward", "-", "--server-name", "counter", ...wait, ...flags];
      // The shell stays between the client and kit.
      return run(["/bin/sh", "-c", '"$@"; exit $?', "sh", ...kit], event);
    },
    async inner() {
      await send({ start: [CLIENT], send: { run: ["true"] } });
      return sessionOver((message) => send({ child: 0, send: message }));
    },
  };
}

function startSession(project: Project) {
  const child = spawn(process.execPath, [CLIENT], { cwd: project.dir, env: project.env });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.stdin.end();
    await exited;
  });
  return sessionOver(async (message) => {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    return JSON.parse((await lines.next()).value);
  });
}

describe("through the real client", () => {
  const script = [bash("touch original"), bash("touch denied"), { tool: "mcp__counter__count", input: {} }];
  const results = [
    { isError: false },
    { isError: true, text: expect.stringContaining("server says no") },
    { text: expect.stringContaining("1 start, 2 calls") },
  ];

  test.each(["off", "on"])("on Claude Code, hooks and a tool share a counter, with resident mode %s", async (mode) => {
    const project = new Project({
      ".mcp.json": { mcpServers: { counter: { command: process.execPath, args: [SERVER] } } },
    });
    await setUp(project, "install", {}, { startupWait: 20 });
    if (mode === "on") await project.kitOk("resident", "on");
    const run = await project.claude({ script, args: ["--allowedTools", "Bash,mcp__counter__count"] });
    expect(run.toolResults).toMatchObject(results);
    expect(JSON.stringify(run.modelSaw)).toContain("server saw start 1");
    expect(["original", "rewritten", "denied"].filter((file) => project.has(file))).toEqual(["rewritten"]);
  });

  test("and on Codex", async () => {
    const project = new Project();
    await setUp(project, "install", { clients: ["codex"] }, { startupWait: 20 });
    const server = `mcp_servers.counter={required=true,command=${JSON.stringify(process.execPath)},args=[${JSON.stringify(SERVER)}]}`;
    const run = await project.codex({ script, args: ["--config", server] });
    expect(run.toolResults).toMatchObject(results);
    expect(["original", "rewritten", "denied"].filter((file) => project.has(file))).toEqual(["rewritten"]);
  });
});

describe("sessions", () => {
  const denied = bashEvent("denied");

  test("siblings each get their own server, or none", async () => {
    const project = new Project();
    const [first, second, third] = [startSession(project), startSession(project), startSession(project)];
    await Promise.all([first.serve("first"), second.serve("second")]);
    expect((await first.forward(denied)).stdout).toContain("first says no");
    expect((await second.forward(denied)).stdout).toContain("second says no");
    expect(await third.forward(denied)).toEqual(SILENCE);
  });

  test("a session started inside another shares no server with it, either way", async () => {
    const project = new Project();
    const [served, bare] = [startSession(project), startSession(project)];
    const [innerBare, innerServed] = await Promise.all([served.inner(), bare.inner()]);
    await Promise.all([served.serve("outer"), innerServed.serve("inner")]);
    expect(await innerBare.forward(denied)).toEqual(SILENCE);
    // Elsewhere, only its first event tells a client with an unknown name from a wrapper.
    expect((await bare.forward(denied)).stdout === "").toBe(process.platform === "linux");
    expect((await innerServed.forward(denied)).stdout).toContain("inner says no");
    expect(await bare.forward(denied)).toEqual(SILENCE);
  });

  test("a server is found behind a wrapper that hands on its pipes, and behind one that relays them", async () => {
    const spawning = 'const { spawn } = require("node:child_process");';
    const project = new Project({
      "hand-on.cjs": `${spawning} spawn(process.execPath, [process.argv[2], "handed"], { stdio: "inherit" });`,
      "relay.cjs": `${spawning} const child = spawn(process.execPath, process.argv.slice(2));
        process.stdin.pipe(child.stdin); child.stdout.pipe(process.stdout);`,
    });
    const [first, second] = [startSession(project), startSession(project)];
    await Promise.all([first.serve("unused", "hand-on.cjs"), second.serve("relayed", "relay.cjs")]);
    expect((await first.forward(denied)).stdout).toContain("handed says no");
    expect((await second.forward(denied)).stdout).toContain("relayed says no");
  });
});

describe("failures", () => {
  const held = (cause: string) => expect.stringMatching(new RegExp(`"permissionDecision":"ask".*${cause}`));

  test("a slow, dead or ambiguous server gives silence, and holds the call for a guard", async () => {
    const session = startSession(new Project());
    await session.serve("one");
    expect((await session.forward(bashEvent("crash"))).stdout).toEqual(held("out of cheese"));
    const slow = [bashEvent("hang"), "--response-timeout", "0.2"] as const;
    expect(await session.forward(...slow)).toEqual(SILENCE);
    expect((await session.forward(...slow, ...GUARD)).stdout).toEqual(held("within 0.2 s"));
    expect(await session.forward(bashEvent("die"))).toEqual(SILENCE);
    expect((await session.forward(codexBashEvent("ls"), ...GUARD)).stdout).toContain('"permissionDecision":"deny"');

    await session.serve("two");
    await session.serve("three");
    expect(await session.forward(bashEvent("denied"))).toEqual(SILENCE);
    expect((await session.forward(bashEvent("ls"), ...GUARD)).stdout).toEqual(held("more than once"));
  });

  test("an absent server is waited for once, and a guard holds Stop once", async () => {
    const session = startSession(new Project());
    expect(await session.forward(bashEvent("ls"), "--startup-wait", "0.1")).toEqual(SILENCE);
    // Waiting again would outlast the test.
    expect(await session.forward(bashEvent("ls"), "--startup-wait", "3000")).toEqual(SILENCE);
    const stop = async (stop_hook_active: boolean) =>
      JSON.parse((await session.forward(buildEvent("Stop", { stop_hook_active }), ...GUARD)).stdout);
    expect(await stop(false)).toMatchObject({ decision: "block" });
    expect(await stop(true)).toEqual({ systemMessage: expect.stringContaining("is not running") });
  });

  test("bad input is refused, and the MCP SDK is never loaded", async () => {
    const project = new Project({
      "no-sdk.mjs": `import { registerHooks } from "node:module";
        registerHooks({ resolve: (name, context, next) => (/modelcontextprotocol|^zod/.test(name) ? process.exit(9) : next(name, context)) });`,
    });
    project.env.NODE_OPTIONS = "--import ./no-sdk.mjs";
    const session = startSession(project);
    expect(await session.forward(bashEvent("ls"))).toEqual(SILENCE);
    expect(await session.forward("{")).toEqual(SILENCE);
    expect(await session.forward("{", ...GUARD)).toMatchObject({ stdout: "", status: 2 });
    const refused = await session.forward(bashEvent("ls"), "--response-timeout", "soon");
    expect(refused).toMatchObject({ stdout: "", status: 1, stderr: expect.stringContaining("number of seconds") });
  });
});

describe("installing", () => {
  test("its verdict merges with other hooks', and the server's limit on Stop is the one that counts", async () => {
    const project = await Project.withHooks({
      other: bashGuard('if (command.includes("rewritten")) return deny("Not that either.");'),
    });
    await setUp(project, "install");
    const session = startSession(project);
    await session.serve("server");
    const fire = async (event: { hook_event_name: string }) =>
      (await session.run(["/bin/sh", "-c", project.entry(event.hook_event_name)!.hooks[0]!.command], event)).stdout;
    expect(await fire(bashEvent("original"))).toContain("Not that either.");
    expect((await session.run([process.execPath, kitBin, "run"], bashEvent("denied"))).stdout).toContain("says no");

    let blocks = 0;
    const stop = () => buildEvent("Stop", { stop_hook_active: blocks > 0, last_assistant_message: "loop" });
    while (blocks < 9 && (await fire(stop())).includes('"block"')) blocks++;
    expect(blocks).toBe(7);
    expect(await project.kit(["doctor"])).toMatchObject({ code: 0 });
  });

  test.each([
    ["project", ".claude/settings.json", ".claude/hooks/counter.ts"],
    ["local", ".claude/settings.local.json", ".claude/hooks/counter.local.ts"],
    ["user", "../home/.claude/settings.json", "../home/.claude/hooks/counter.ts"],
  ])("a guard goes into the %s scope and out again", async (scope, settings, file) => {
    const project = new Project();
    await setUp(project, "install", { scope, dryRun: true });
    expect(project.has(file)).toBe(false);
    await setUp(project, "install", { scope, clients: "all" }, { onFailure: "block", startupWait: 0 });
    const events = Object.keys(project.json(settings).hooks);
    expect([events.length, events.filter((event) => event.startsWith("Worktree"))]).toEqual([33, []]);
    expect(await project.fire(bashEvent("ls"), { settings })).toMatchObject({
      decision: "ask",
      reason: expect.stringContaining("is not running"),
    });

    await setUp(project, "uninstall", { scope, clients: ["codex"] });
    expect(project.has(file)).toBe(true);
    await setUp(project, "uninstall", { scope });
    expect(project.has(file)).toBe(false);
    expect(project.has(settings) && project.entry("PreToolUse", settings)).toBeFalsy();
  });

  test("it does not write over a hook of the user's", async () => {
    const project = new Project({ ".claude/hooks/counter.ts": "// mine" });
    await expect(setUp(project, "install")).rejects.toThrow("kit did not write it");
    expect(project.read(".claude/hooks/counter.ts")).toBe("// mine");
  });
});
