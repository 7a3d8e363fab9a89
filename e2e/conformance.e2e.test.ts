// The same hook files, through both real clients. What counts is what ends up on disk, and what the model is told.
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { patchOf, type ScriptedToolCall, type ToolResult } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { bashGuard, hook, Project } from "../test-support/project.ts";
import { programs } from "../test-support/templates.ts";

const SERVER = join(import.meta.dirname, "../test-support/fixtures/notes-server.mjs");

/** The ways to run kit. Each is a step that is taken once a project's hooks are installed. */
const MODES: Record<string, (project: Project) => Promise<unknown>> = {
  "one process for each event": async () => {},
  resident: (project) => project.kitOk("resident", "on"),
};

const when = (word: string, body: string) => bashGuard(`if (command.includes("${word}")) { ${body} }`);

const HOOKS = {
  deny: when("denied", 'return deny("Denied by policy.");'),
  ask: when("asked", 'return ask("A person must look at this.");'),
  rewrite: when("original", 'return rewrite({ command: command.replace("original", "rewritten") });'),
  crash: when("crashed", 'throw new Error("out of cheese");'),
  halt: when("halted", 'return halt("That is enough.");'),
  noisy: `import { execSync } from "node:child_process";
console.log("loading");
${when("printed", 'console.log("checking"); execSync("echo child", { stdio: "inherit" }); return deny("Denied after printing.");')}`,
  context: hook(`on: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse"],
    run: (event) => addContext("Context from " + event.hook_event_name + ".")`),
  where: hook(
    `on: "SessionStart", run: (_event, { projectDir }) => addContext("The project is <" + projectDir + ">.")`,
  ),
  review: hook(`on: "PostToolUse", tools: ["Bash"],
    run(event) { if (event.tool_input.command.includes("expr")) return block("Check that sum."); }`),
  prompt: hook(
    `on: "UserPromptSubmit", run(event) { if (event.prompt.includes("password")) return block("No secrets."); }`,
  ),
  stop: hook(`on: "Stop", run(event) { if (!event.stop_hook_active) return block("Run the tests first."); }`),
  notes: hook(`on: "PreToolUse", tools: ["mcp__my-notes__drop-all", "mcp__my-notes___reset"],
    run: (event) => deny("Not " + event.tool_name + ".")`),
  purge: hook(String.raw`on: "PreToolUse", tools: /^mcp__my-notes__v1[._]purge$/, run: () => deny("No purging.")`),
  "plan-format": 'export default { files: ["PLAN.md"], headings: [{ matcher: "Plan" }] };',
};

interface Driver {
  run(
    project: Project,
    script: (ScriptedToolCall | string)[],
    prompt?: string,
  ): Promise<{ toolResults: ToolResult[]; modelSaw: string; requests: unknown[] }>;
  /** The client's own way to write files. Where one call writes one file, it is the last. */
  write(files: Record<string, string>): ScriptedToolCall;
}

/** Both start in a subfolder, and may do everything that the scripts ask, so that only a hook can stop a call. */
const CLIENTS: Record<string, Driver> = {
  "Claude Code": {
    run(project, script, prompt) {
      const servers = JSON.stringify({ mcpServers: { "my-notes": { command: process.execPath, args: [SERVER] } } });
      const args = ["--mcp-config", servers, "--allowedTools", "Bash,Write,mcp__my-notes"];
      return project.claude({ cwd: "sub", script, prompt, args });
    },
    write(files) {
      const [file_path, content] = Object.entries(files).at(-1)!;
      return { tool: "Write", input: { file_path, content } };
    },
  },
  Codex: {
    run(project, script, prompt) {
      const server = `mcp_servers.my-notes={required=true,command=${JSON.stringify(process.execPath)},args=[${JSON.stringify(SERVER)}]}`;
      return project.codex({ cwd: "sub", script, prompt, args: ["--config", server] });
    },
    write: (files) => ({ tool: "apply_patch", input: { command: patchOf(files) } }),
  },
};

const bash = (command: string) => ({ tool: "Bash", input: { command } });
const notes = (name: string) => ({ tool: `mcp__my-notes__${name}`, input: {} });
/** Codex may drop the full stop at the end of a reason. */
const refused = (text: string | RegExp) => ({
  isError: true,
  text: typeof text === "string" ? expect.stringContaining(text) : expect.stringMatching(text),
});

describe.each(Object.entries(MODES))("%s", (mode, setUp) => {
  async function installed() {
    const files = Object.fromEntries(Object.entries(HOOKS).map(([name, text]) => [`.claude/hooks/${name}.ts`, text]));
    const project = new Project({ ...files, "sub/kept.txt": "", ".prettierrc": "{}" });
    mkdirSync(project.path("node_modules/.bin"), { recursive: true });
    symlinkSync(programs.prettier, project.path("node_modules/.bin/prettier"));
    await project.kitOk("init", "--client", "all");
    await project.kitOk("install", ...Object.keys(files), "protect-files", "safe-shell", "typescript-format");
    await setUp(project);
    return project;
  }

  describe.each(Object.entries(CLIENTS))("%s", (_name, client) => {
    test("a session that starts in a subfolder obeys every hook", async () => {
      const project = await installed();
      const inSub = (file: string) => project.path(`sub/${file}`);
      const steps: Record<string, [call: ScriptedToolCall, result: object]> = {
        "no opinion": [bash("touch allowed"), { isError: false }],
        deny: [bash("touch denied"), refused("Denied by policy")],
        ask: [bash("touch asked"), refused("A person must look at this")],
        rewrite: [bash("touch original"), { isError: false }],
        "a guard that crashes": [bash("touch crashed"), refused(/"crash".*out of cheese/s)],
        "a guard that prints": [bash("touch printed"), refused("Denied after printing")],
        "a block after the call": [bash("expr 40000 + 2"), { isError: false, text: expect.stringContaining("40002") }],
        "protect-files": [
          client.write({ [inSub("first.txt")]: "x\n", [inSub(".env")]: "A=1\n" }),
          refused("Protected"),
        ],
        // There is no remote, so the push would do nothing even if it ran.
        "safe-shell": [bash("touch pushed; git push --force"), refused(/force/i)],
        "a broken format": [client.write({ [inSub("PLAN.md")]: "# Other\n" }), refused('"Plan" is missing')],
        "typescript-format": [client.write({ [inSub("ugly.ts")]: "let  a=1\n" }), { isError: false }],
        "an MCP tool with hyphens": [notes("drop-all"), refused("Not mcp__my-notes__drop-all")],
        "an MCP tool with an underscore first": [notes("_reset"), refused("Not mcp__my-notes___reset")],
        "an MCP tool with a dot": [notes("v1_purge"), refused("No purging")],
        "another MCP tool": [notes("list"), { isError: false, text: "ran list" }],
      };
      const script = [...Object.values(steps).map(([call]) => call), "Finished.", bash("touch after-stop")];
      const { toolResults, modelSaw } = await client.run(project, script);

      for (const [index, [name, [, result]]] of Object.entries(steps).entries())
        expect.soft(toolResults[index], name).toMatchObject(result);
      const made = project.git("ls-files", "--others", "sub").trim().split("\n");
      expect
        .soft(made)
        .toEqual(["after-stop", "allowed", "kept.txt", "rewritten", "ugly.ts"].map((file) => `sub/${file}`));
      for (const text of [
        ...["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse"].map((event) => `Context from ${event}.`),
        `The project is <${project.dir}>.`,
        "Check that sum.",
        "Run the tests first.",
        "Prettier",
      ])
        expect.soft(modelSaw.includes(text), text).toBe(true);
      // The first events may come before the server is up.
      expect(project.runs().findLast((run) => run.event === "PreToolUse")?.resident === true).toBe(mode === "resident");
      expect(modelSaw).not.toMatch(/^(?:loading|checking|child)$/m);
    });

    test("a blocked prompt never reaches the model, and halt stops the call", async () => {
      const project = await installed();
      expect((await client.run(project, [bash("touch ran")], "My password is x.")).requests).toEqual([]);
      expect((await client.run(project, [bash("touch halted")])).toolResults).toMatchObject([
        refused("That is enough"),
      ]);
      expect(project.git("ls-files", "--others", "sub")).toBe("sub/kept.txt\n");
    });
  });
});
