import { chmodSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { startUi } from "../../../../test-support/browser.ts";
import { repoDir } from "../../../../test-support/packages.ts";
import { hook, lacksClient, Project, tool } from "../../../../test-support/project.ts";
import { runOpenCode } from "./rig/run-opencode.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });

const noting = hook(
  `on: ["UserPromptSubmit", "PreToolUse"], run({ prompt, tool_name, tool_input, agent_type }) {
    appendFileSync(process.env.HOME + "/seen", JSON.stringify([prompt, tool_name, tool_input, agent_type]) + "\\n");
    if (tool_input?.command === "touch no") return deny("No.");
  }`,
  'import { appendFileSync } from "node:fs";',
);

/** Puts a program named opencode on the project's PATH. */
function provide(project: Project, script: string) {
  project.write({ "../home/bin/opencode": `#!/bin/sh\necho "$1" >> "$HOME/started"\n${script}\n` });
  chmodSync(project.path("../home/bin/opencode"), 0o755);
  project.env.PATH = `${project.home}/bin:${project.env.PATH}`;
}

test("OpenCode is started only if it has data, and a missing or failing one is reported", async () => {
  const project = new Project();
  provide(project, "echo 'out of cheese' >&2; exit 1");
  expect(await project.spawnKit(["usage"])).toMatchObject({ code: 0, stderr: "" });
  expect(project.has("../home/started")).toBe(false);
  project.write({ "../home/.local/share/opencode/opencode.db": "" });
  expect((await project.spawnKit(["usage"])).stderr).toMatch(/"opencode .*" failed .*out of cheese/);
  expect((await project.spawnKit(["usage"], { env: { PATH: "" } })).stderr).toContain("Put opencode on PATH");
});

test.skipIf(lacksClient("opencode"))(
  "a session of the real OpenCode is read by kit transcript, usage, replay and the inspector",
  { timeout: 300_000 },
  async () => {
    const notes = { type: "local", command: ["node", `${repoDir}/test-support/fixtures/notes-server.mjs`] };
    const config = { version: 1, clients: ["opencode"], hooks: [] };
    const files = { ".claude/kit.json": config, "opencode.json": { mcp: { notes } }, "old.txt": "one\n" };
    const project = await Project.withHooks({ noting }, files);
    project.git("commit", "--allow-empty", "--message", "Start");
    const script = [
      // Longer than a pipe holds.
      { tool: "Write", input: { file_path: "new.txt", content: "private words\n".repeat(8000) } },
      { tool: "Edit", input: { file_path: "old.txt", old_string: "one", new_string: "two" } },
      [bash("exit 3"), bash("touch no"), { tool: "mcp__notes__list" }],
      { tool: "Agent", input: { subagent_type: "general", description: "Look", prompt: "Look." } },
      bash("echo inner"),
      "Seen.",
    ];
    const { dir: cwd, home, env } = project;
    const options = { cwd, home, env, opencodeBin: tool("opencode"), args: ["--auto"], timeoutMs: 120_000 };
    const { requests } = await runOpenCode({ ...options, script });
    provide(project, `exec "${tool("opencode")}" "$@"`);

    const own = () =>
      [".config/opencode", ".local/state/opencode/locks"].map((folder) => readdirSync(`${home}/${folder}`));
    const before = own();
    const outline = JSON.parse(await project.kitOk("transcript", "--json"));
    expect.soft(outline).toMatchObject({
      client: "opencode",
      cwd,
      problems: [],
      files: { newFiles: [project.path("new.txt")], editedFiles: [project.path("old.txt")] },
      subagents: [{ subagentType: "general", prompt: "Look.", status: "completed" }],
    });
    expect
      .soft(outline.main.events)
      .toMatchObject([
        { kind: "prompt", text: "Go." },
        { tool_name: "Write", result: { status: "ok", created: true } },
        { tool_name: "Edit", result: { status: "ok" } },
        { result: { status: "failed", exitCode: 3 } },
        { result: { status: "denied" } },
        { tool_name: "mcp__notes__list" },
        { tool_name: "Agent" },
        { kind: "message" },
      ]);

    expect.soft(own(), "reading leaves no config and no lock").toEqual(before);

    project.write({ "../home/started": "" });
    const { totals } = JSON.parse((await project.spawnKit(["usage", "--json"])).stdout);
    const totalTokens = requests.reduce((sum, _, index) => sum + 1010 * (index + 1), 0);
    expect.soft(totals).toMatchObject({ requests: requests.length, totalTokens });
    expect.soft(project.read("../home/started")).not.toContain("export");
    for (const name of readdirSync(`${home}/.claude/kit/cache`).filter((one) => one.startsWith("opencode")))
      expect.soft(project.read(`${home}/.claude/kit/cache/${name}`)).not.toMatch(/private words|Look/);

    const seen = () => project.read("../home/seen").trim().split("\n").toSorted();
    const live = seen();
    project.write({ "../home/seen": "" });
    await project.kitOk("replay", "noting", "--session", outline.sessionId);
    expect.soft(seen()).toEqual(live);

    const { url, token } = await startUi(project);
    const headers = { authorization: `Bearer ${token}` };
    const timeline = await fetch(new URL(`/api/sessions/${outline.sessionId}`, url), { headers });
    expect(await timeline.json()).toMatchObject({ lanes: [{}, { subagentType: "general" }], problems: [] });
  },
);
