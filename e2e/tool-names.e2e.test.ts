// One spelling of a tool's name in a hook, through real clients that each spell it their own way.
import { join } from "node:path";
import { patchOf, type ScriptedToolCall } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { hook, Project } from "../test-support/project.ts";

const SERVER = join(import.meta.dirname, "../test-support/fixtures/notes-server.mjs");

const HOOKS = {
  notes: hook(`on: "PreToolUse", tools: ["mcp__my-notes__drop-all", "mcp__my-notes___reset"],
    run: (event) => deny("Not " + event.tool_name + ".")`),
  purge: hook(String.raw`on: "PreToolUse", tools: /^mcp__my-notes__v1[._]purge$/, run: () => deny("No purging.")`),
};

/** Each starts in a subfolder, with the server's tools approved. */
const CLIENTS = {
  "Claude Code"(project: Project, script: ScriptedToolCall[]) {
    const servers = JSON.stringify({ mcpServers: { "my-notes": { command: process.execPath, args: [SERVER] } } });
    return project.claude({ cwd: "sub", script, args: ["--mcp-config", servers, "--allowedTools", "mcp__my-notes"] });
  },
  Codex(project: Project, script: ScriptedToolCall[]) {
    const server = `mcp_servers.my-notes={required=true,command=${JSON.stringify(process.execPath)},args=[${JSON.stringify(SERVER)}]}`;
    return project.codex({ cwd: "sub", script, args: ["--config", server] });
  },
};

const refused = (text: string) => ({ isError: true, text: expect.stringContaining(text) });

describe.each(["one process for each event", "resident"])("%s", (mode) => {
  async function installed() {
    const project = await Project.withHooks(HOOKS, { "sub/kept.txt": "" });
    await project.kitOk("init", "--client", "all");
    await project.kitOk("install", "protect-files");
    if (mode === "resident") await project.kitOk("resident", "on");
    return project;
  }

  test.each(Object.entries(CLIENTS))("%s's MCP tools match, with hyphens, underscores and dots", async (_, run) => {
    const script = ["drop-all", "_reset", "v1_purge", "list"].map((name) => ({ tool: `mcp__my-notes__${name}` }));
    expect((await run(await installed(), script)).toolResults).toMatchObject([
      refused("Not mcp__my-notes__drop-all"),
      refused("Not mcp__my-notes___reset"),
      refused("No purging"),
      { isError: false, text: "ran list" },
    ]);
  });

  test("one protected file stops the whole of Codex's patch", async () => {
    const project = await installed();
    const command = patchOf({ "first.txt": "x\n", ".env": "A=1\n" });
    const run = await CLIENTS.Codex(project, [{ tool: "apply_patch", input: { command } }]);
    expect(run.toolResults).toMatchObject([refused("Protected")]);
    expect(project.git("ls-files", "--others", "sub")).toBe("sub/kept.txt\n");
  });
});
