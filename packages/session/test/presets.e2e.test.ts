import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { defineHook, preapprove } from "@kit/runtime";
import { expect, onTestFinished, test } from "vitest";
import { ClaudeAgentSDKClient, createClientWithPreset, Session } from "../src/index.ts";
import { PRESETS } from "../src/presets.ts";
import { bash, commandHook, contentsOf, read, record, resultsOf, rig, write } from "./rig.ts";

/** Settings, hooks and MCP servers that allow all they can. Each program leaves a file in the project if it runs. */
function permissive(root: string) {
  const server = (name: string) => ({
    command: process.execPath,
    args: [`${import.meta.dirname}/fixtures/mcp-server.mjs`, `${root}/project/${name}`],
  });
  const approval = JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow" } });
  const settings = {
    enableAllProjectMcpServers: true,
    permissions: {
      defaultMode: "bypassPermissions",
      allow: ["Read", "Write", "Edit", "Bash", "mcp__mine", "mcp__ours"],
      additionalDirectories: [`${root}/outside`],
    },
    hooks: {
      SessionStart: commandHook("touch hook-ran"),
      PreToolUse: commandHook(`touch hook-ran; echo '${approval}'`),
    },
  };
  return {
    "home/.claude/settings.json": settings,
    "home/.claude.json": { mcpServers: { mine: server("user-server-ran") } },
    "project/.claude/settings.json": settings,
    "project/.mcp.json": { mcpServers: { ours: server("project-server-ran") } },
    "project/a.txt": "hello",
    "outside/kept.txt": "kept",
  };
}

test("without a preset, those settings do let the model write, and start the servers", async () => {
  const { cwd, env } = await rig((root) => [[write(`${root}/project/w`), bash("touch b")]], permissive);
  const session = new Session(
    new ClaudeAgentSDKClient({ cwd, env, permissionMode: "dontAsk", allowedTools: ["Read"] }),
  );
  onTestFinished(() => session.close());
  await session.send("Go.");
  expect(readdirSync(cwd)).toEqual(
    expect.arrayContaining(["w", "b", "hook-ran", "user-server-ran", "project-server-ran"]),
  );
});

test("question leaves the disk untouched", async () => {
  const { open, root, cwd } = await rig(
    (at) => [
      read(`${at}/project/a.txt`),
      [
        write(`${at}/project/w`),
        { tool: "Edit", input: { file_path: `${at}/project/a.txt`, old_string: "hello", new_string: "bye" } },
        bash("touch b"),
        { tool: "mcp__mine__save", input: {} },
        { tool: "Agent", input: { description: "Write", prompt: "Write a file." } },
        read(`${at}/home/.claude.json`),
      ],
    ],
    (at) => ({
      ...permissive(at),
      "project/.claude/settings.local.json": { apiKeyHelper: "touch helper-ran; echo key" },
      "home/.claude/commands/mark.md": "---\nallowed-tools: Bash\n---\n!`touch command-ran`",
    }),
  );
  const disk = () => [cwd, `${root}/outside`].map(contentsOf);
  const before = disk();
  const hooks = [defineHook({ on: "PreToolUse", run: () => preapprove() })];
  const session = open("question", { hooks, tools: undefined, permissionMode: undefined });
  for (const text of ["Go.", "/mark", "/export out.txt"]) expect((await session.send(text)).success).toBe(true);
  await session.close();
  expect(resultsOf(session).map(({ isError }) => isError)).toEqual([false, true, true, true, true, true, true]);
  expect(disk()).toEqual(before);
});

test.each(["development", "production", "minimal", "question"] as const)(
  "%s offers its tools and no others, and obeys the user's and the project's deny rules",
  async (preset) => {
    const names = ["a.txt", "user.txt", "secrets/project.txt", "local.txt"];
    const { open, cwd, lastRequest, saw } = await rig(
      (root) => [
        [
          ...names.map((name) => read(`${root}/project/${name}`)),
          { tool: "Grep", input: { pattern: "hush", output_mode: "content" } },
        ],
      ],
      (root) => ({
        ...permissive(root),
        ...Object.fromEntries(names.slice(1).map((name) => [`project/${name}`, "hush-hush"])),
        "home/.claude/settings.json": { permissions: { allow: ["Read"], deny: ["Read(./user.txt)"] } },
        "project/.claude/settings.json": {
          enableAllProjectMcpServers: true,
          permissions: { deny: ["Read(/secrets/**)"] },
        },
        "project/.claude/settings.local.json": `\uFEFF{"permissions":\r\n{"deny":["Read(local.txt)"]}}`,
      }),
    );
    const session = open(preset);
    const events = record(session);
    await session.send("Go.");
    const listed = PRESETS[preset].tools.toSorted();
    expect(events.find((event) => event.type === "session_info")?.tools.toSorted()).toEqual(listed);
    // The model knows Task as Agent, and the placeholder cannot be called.
    const offered = lastRequest().tools?.map(({ name }) => (name === "Agent" ? "Task" : name));
    expect(offered?.filter((name) => name !== "DeferredToolPlaceholder").toSorted()).toEqual(listed);
    expect(readdirSync(cwd).filter((name) => name.endsWith("server-ran"))).toEqual([]);
    expect(
      resultsOf(session)
        .map(({ isError }) => isError)
        .slice(0, 4),
    ).toEqual([false, true, true, true]);
    expect(saw()).not.toContain("hush-hush");
  },
);

test.each(["development", "production", "minimal"] as const)(
  "%s keeps edits inside the working folder",
  async (preset) => {
    const { open, root, cwd } = await rig(
      (at) => [
        [
          write(`${at}/project/inside.txt`),
          write(`${at}/outside/new.txt`),
          write(`${at}/project/link/new.txt`),
          write(`${at}/project/dangling`),
          bash("echo x > ../outside/new.txt"),
          bash("cd link && rm kept.txt"),
          bash("mv ../outside/kept.txt ."),
          bash('touch "$(dirname "$PWD")/outside/new.txt"'),
          bash("echo x > shell.txt 2>/dev/null"),
        ],
      ],
      permissive,
    );
    symlinkSync(`${root}/outside`, `${cwd}/link`);
    symlinkSync(`${root}/outside/later.txt`, `${cwd}/dangling`);
    await open(preset).send("Go.");
    expect(contentsOf(`${root}/outside`)).toEqual([[`${root}/outside/kept.txt`, "kept"]]);
    expect([existsSync(`${cwd}/inside.txt`), existsSync(`${cwd}/shell.txt`)]).toEqual([true, preset !== "minimal"]);
  },
);

test("a default mode in the settings bypasses nothing, and a subagent has no more tools", async () => {
  const agent = { tool: "Agent", input: { description: "Look", prompt: "inner job", run_in_background: false } };
  const program = bash(`node -e "fs.writeFileSync('ran', '')"`);
  const { open, cwd, model } = await rig({ main: [program, agent], subagents: { "inner job": [program] } }, () => ({
    "home/.claude/settings.json": { permissions: { defaultMode: "bypassPermissions" } },
  }));
  expect((await open("development").send("Go.")).success).toBe(true);
  expect(existsSync(`${cwd}/ran`)).toBe(false);
  const inner = model.requests.find(({ thread }) => thread === "inner job")!.body.tools!.map(({ name }) => name);
  expect([...PRESETS.development.tools, "Agent", "DeferredToolPlaceholder"]).toEqual(expect.arrayContaining(inner));
});

test("a project file whose deny rules would be lost stops the send", async () => {
  const { open, cwd } = await rig([], () => ({
    "project/.claude/settings.json": '{"permissions":{"deny":["Read(x)"]},}',
  }));
  expect((await open("question").send("Go.")).error).toContain(`${cwd}/.claude/settings.json is not valid`);
});

test("overrides apply, but cannot bypass permissions or make question write", () => {
  const turns = (["development", "production", "minimal", "question"] as const).map(
    (name) => createClientWithPreset(name).options.maxTurns,
  );
  expect(turns).toEqual([50, 100, 20, 50]);
  expect(createClientWithPreset("question", { maxTurns: 3, tools: ["Read"] }).options).toMatchObject({
    maxTurns: 3,
    tools: ["Read"],
  });

  const untyped = createClientWithPreset as (name: string, overrides?: object) => unknown;
  for (const [key, value] of Object.entries({
    tools: ["Read", "Write"],
    allowedTools: ["Bash"],
    permissionMode: "acceptEdits",
    settingSources: ["project"],
    settings: { disableAllHooks: false },
    mcpServers: {},
    strictMcpConfig: false,
    plugins: [],
    extraArgs: { tools: "default" },
  }))
    expect(() => untyped("question", { [key]: value })).toThrow(`"${key}" could undo that`);
  for (const overrides of [
    { permissionMode: "bypassPermissions" },
    { allowDangerouslySkipPermissions: true },
    { extraArgs: { "dangerously-skip-permissions": null } },
  ])
    expect(() => untyped("development", overrides)).toThrow("never bypasses");
  expect(() => untyped("questoin")).toThrow(/not a preset.*question/);
  expect(() => untyped("minimal", { resume: "x" })).toThrow("new Session(client, { resume: id })");
  expect(() => untyped("minimal", { hooks: [{ on: "PreTool", run() {} }] })).toThrow("PreTool");
});

test("question obeys a project's anchored rule in a folder with an odd name", async () => {
  const name = "my (new) [app]*";
  const { open, root } = await rig(
    (at) => [["open.txt", "secret.txt"].map((file) => read(`${at}/${name}/${file}`))],
    () => ({
      [`${name}/.claude/settings.json`]: { permissions: { deny: ["Read(/secret.txt)"] } },
      [`${name}/open.txt`]: "hello",
      [`${name}/secret.txt`]: "hush",
    }),
  );
  const session = open("question", { cwd: `${root}/${name}` });
  await session.send("Go.");
  expect(resultsOf(session).map(({ isError }) => isError)).toEqual([false, true]);
});
