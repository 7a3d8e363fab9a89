import { statSync } from "node:fs";
import { bashEvent } from "../../../../test-support/testing.ts";
import { expect, test, vi } from "vitest";
import { Project } from "../../../../test-support/project.ts";

const SETTINGS = ".claude/settings.json";
const LOCAL = ".claude/settings.local.json";

const group = (command: string, matcher?: string, more = {}) => ({
  matcher,
  hooks: [{ type: "command", command, ...more }],
});
const before = (...groups: object[]) => ({ hooks: { PreToolUse: groups } });
const reply = (fields: object) => JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", ...fields } });

async function imported(project: Project, ...flags: string[]) {
  const report = JSON.parse(await project.kitOk("import", "--yes", "--json", ...flags));
  return report as { hooks: string[]; notes: string[]; changes: object[]; left: { reason: string }[] };
}

test("it needs a yes, runs nothing, can be repeated, and its way back works", async () => {
  const project = new Project({ [SETTINGS]: { model: "opus", ...before(group("touch ran", "Bash")) } });
  const original = project.read(SETTINGS);
  const refused = await project.kit(["import"]);
  expect(refused).toMatchObject({ code: 1, stdout: expect.stringContaining("touch ran") });
  expect(refused.stderr).toContain("--yes");
  await project.kitOk("import", "--dry-run");
  expect(project.git("status", "--short", "-uall", "--ignored")).toBe(`?? ${SETTINGS}\n`);

  const { notes } = await imported(project);
  expect(project.read(SETTINGS)).not.toContain("touch ran");
  expect(await imported(project)).toMatchObject({ hooks: [], changes: [] });
  expect(project.has("ran")).toBe(false);

  const back = notes.at(-1)!.replace("To go back, run: ", "");
  await project.exec("/bin/sh", ["-c", `kit() { node '${project.kitBin}' "$@"; }; ${back}`]);
  expect(project.read(SETTINGS)).toBe(original);
  expect((await imported(project)).hooks).toEqual(["touch"]);
  // As after an interruption: kit has the hook, and the entry is still there.
  project.write({ [SETTINGS]: original });
  await imported(project);
  expect(project.json(".claude/kit.json").hooks).toHaveLength(1);
  expect(project.read(SETTINGS)).not.toContain("touch ran");
});

test("names are readable and unique, and hold no argument", async () => {
  const commands = [
    '"$CLAUDE_PROJECT_DIR"/.claude/hooks/No_Push.sh',
    "uv run .claude/hooks/guard.py",
    "python3 other/guard.py --strict",
    "jq -r .tool_input.file_path | xargs npx prettier --write",
    "TOKEN=hunter2 curl https://example.com/hunter2.py",
    "echo one",
    "echo two",
  ];
  const { hooks } = await imported(new Project({ [SETTINGS]: before(...commands.map((line) => group(line, "Bash"))) }));
  expect(hooks.join(" ")).toBe("no-push guard guard-pre-tool-use prettier curl pre-tool-use-bash pre-tool-use-bash-2");
});

test("what kit cannot take over stays, with the reason", async () => {
  const staying = [
    [group("a", "Bash", { if: "Bash(git *)" }), '"if"'],
    [{ hooks: [{ type: "prompt", prompt: "Safe?" }] }, '"prompt"'],
    [{ ...group("b"), note: "mine" }, '"note"'],
    [group("c", "Bash(["), "matcher"],
    [group("npx kit run"), "kit itself"],
    [group("mine"), "twice"],
  ] as const;
  const project = new Project({
    [SETTINGS]: before(...staying.map(([one]) => one), group("moves")),
    "../home/.claude/settings.json": before(group("mine")),
    ".github/hooks/own.json": { version: 1, hooks: { preToolUse: [{ type: "command", bash: "x" }] } },
  });
  const { left, hooks } = await imported(project);
  const reasons = [...staying.map(([, reason]) => reason), "Copilot"];
  expect(left.map(({ reason }) => reason)).toEqual(reasons.map((reason) => expect.stringContaining(reason)));
  expect(hooks).toEqual(["moves"]);
  expect(project.json(SETTINGS).hooks.PreToolUse.slice(0, -1)).toEqual(staying.map(([one]) => one));
});

test("a command reaches the same people as before", async () => {
  const secret = before(group("cat hunter2hunter2"));
  for (const files of [{ [LOCAL]: secret }, { [SETTINGS]: secret, ".gitignore": SETTINGS }]) {
    const project = new Project(files);
    await imported(project);
    await project.fire(bashEvent("ls"), { settings: LOCAL });
    project.git("add", "--all");
    expect(project.git("diff", "--cached") + JSON.stringify(project.runs())).not.toContain("hunter2");
    expect(project.runs()).toHaveLength(1);
    expect(statSync(project.path(".claude/hooks/imported.local/pre-tool-use.json")).mode & 0o77).toBe(0);
  }
  const shared = new Project({ [SETTINGS]: secret, ".gitignore": `.claude/*\n!${SETTINGS}\n` });
  expect((await imported(shared)).left[0]?.reason).toContain("teammates would lose");

  const user = new Project({ "../home/.claude/settings.json": before(group("exit 2")) });
  expect((await imported(user)).hooks).toEqual([]);
  await imported(user, "--scope", "user");
  expect((await user.fire(bashEvent("ls"), { settings: "../home/.claude/settings.json" })).decision).toBe("deny");
  expect(user.has(".claude")).toBe(false);
});

test("equal commands run once, and a local copy does not change the team's", async () => {
  const count = "echo >> count";
  const project = new Project({
    [SETTINGS]: before(group(count, "Task"), group(count, "Bash")),
    [LOCAL]: before(group(count, "B.*", { onFailure: "block" })),
  });
  await imported(project);
  expect(project.entry("PreToolUse")).toMatchObject({ matcher: "Agent|Bash|Task" });
  await project.fire(bashEvent("ls", { cwd: project.dir }), { settings: LOCAL });
  expect(project.read("count")).toBe("\n");
});

test("exit codes and output are read as Claude Code reads them", async () => {
  const deny = reply({ permissionDecision: "deny", permissionDecisionReason: "No." });
  const cases = [
    ["echo out; echo No. >&2; exit 2", "deny", "deny"],
    [`echo '${deny}'; exit 1`, "deny", "deny"],
    [`echo '{"decision":"approve"}'`, "allow", "allow"],
    ["exit 1", undefined, "ask"],
    [`echo log; echo '${deny}'`, undefined, undefined],
    [`echo '${deny}'; echo log`, undefined, undefined],
    [`echo '{"permissionDecision":"deny"}'`, undefined, undefined],
    [`echo '{"decision":"deny"}'`, undefined, "ask"],
    [`echo '${reply({ permissionDecision: "deny", additionalContext: null })}'`, undefined, "ask"],
  ] as const;
  for (const [column, onFailure] of [[1, undefined] as const, [2, "block"] as const]) {
    const project = new Project({ [SETTINGS]: before(group('eval "$CASE" # {file}', "", { onFailure })) });
    await imported(project);
    for (const row of cases) {
      const { decision, reply: said } = await project.fire(bashEvent("ls"), { env: { CASE: row[0] } });
      // What does not count is never dropped in silence.
      const outcome = decision ?? said.systemMessage.slice(0, 13);
      expect([row[0], outcome]).toEqual([row[0], row[column] ?? "kit: the hook"]);
    }
  }
}, 30_000);

test("background work outlives the call, and an async hook's context comes later, once", async () => {
  const wait = "until [ -e go ]; do sleep 0.05; done";
  const context = JSON.stringify({ hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: "Late." } });
  const hooks = [
    group(`(${wait}; touch child) >/dev/null 2>&1 &`),
    group(`${wait}; echo x >> runs; echo '${context}'; exit 2`, "startup", { async: true, timeout: 20 }),
  ];
  const project = new Project({ [SETTINGS]: { hooks: { SessionStart: hooks } } });
  await imported(project);
  const event = { hook_event_name: "SessionStart", session_id: "one", source: "startup", cwd: project.dir };
  expect((await project.fire(event)).stdout).toBe("");
  project.write({ go: "" });
  const prompt = { ...event, hook_event_name: "UserPromptSubmit", prompt: "Go." };
  const call = { ...event, hook_event_name: "PostToolUse", tool_name: "Read", tool_input: { file_path: "a" } };
  const contextOf = async (later: typeof event) =>
    (await project.fire(later)).reply?.hookSpecificOutput.additionalContext;
  await vi.waitFor(async () => expect(await contextOf(prompt)).toBe("Late."), 10_000);
  expect([await contextOf(call), project.read("runs")]).toEqual([undefined, "x\n"]);
  await project.fire(event);
  await vi.waitFor(async () => expect(await contextOf(call)).toBe("Late."), 10_000);
  expect(project.has("child")).toBe(true);
}, 30_000);

test("it sets the checkout up, but not a fresh clone that has other hook files", async () => {
  const settings = { [SETTINGS]: before(group("true", "Bash")) };
  const theirs = { version: 1, hooks: [{ name: "theirs", file: "theirs.ts" }] };
  const [own, clone] = [new Project(settings), new Project({ ...settings, ".claude/kit.json": theirs })];
  await imported(own);
  await imported(clone);
  expect(await own.kitOk("show")).not.toContain("not set up yet");
  expect(await clone.kitOk("show")).toContain("not set up yet");
});

test("an async hook of Codex's may take longer than kit's entries allow", async () => {
  const late = group("true", undefined, { async: true, timeout: 3600 });
  const hooks = { SessionStart: [late], SessionEnd: [late] };
  expect(await imported(new Project({ ".codex/hooks.json": { hooks } }))).toMatchObject({ left: [] });
});
