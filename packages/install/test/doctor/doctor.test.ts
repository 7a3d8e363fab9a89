import { chmodSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { doctor } from "../../../../test-support/doctor.ts";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";
import { bashEvent } from "../../../../test-support/testing.ts";

const SETTINGS = ".claude/settings.json";
const FILES = { user: `../home/${SETTINGS}`, project: SETTINGS, local: ".claude/settings.local.json" };

const group = (handler: string | object, matcher?: string) => ({
  matcher,
  hooks: [{ type: "command", command: "true", ...(typeof handler === "string" ? { command: handler } : handler) }],
});

function withScripts(project: Project) {
  project.write({
    "x.sh": "#!/bin/sh\ntouch ran\n",
    "plain.sh": "",
    "crlf.sh": "#!/bin/sh\r\n",
    "x.mjs": "",
    "../home/bin/jq": "",
  });
  for (const file of ["x.sh", "crlf.sh", "../home/bin/jq"]) chmodSync(project.path(file), 0o755);
  project.env.PATH += `:${project.home}/bin`;
  return project;
}

test("a healthy set-up with ordinary hand-written hooks has no finding, and none of them is run", async () => {
  const handlers = [
    '"$CLAUDE_PROJECT_DIR"/x.sh',
    '"${CLAUDE_PROJECT_DIR:-.}/x.sh" --config conf/a.js',
    "jq -r '.tool_input.file_path' | xargs wc -l >> ~/log.txt",
    "FOO=1 touch ran",
    "env FOO=1 touch ran",
    'if [ "$(uname)" = Darwin ]; then osascript -e beep; fi',
    "command -v no-such >/dev/null && no-such",
    "no-such-either 2>/dev/null || touch ran",
    '[ -x "$CLAUDE_PROJECT_DIR/gone.sh" ] || exit 0; "$CLAUDE_PROJECT_DIR/gone.sh"',
    'cd "$CLAUDE_PROJECT_DIR" && ./x.sh && node x.mjs',
    'cd "$(git rev-parse --show-toplevel)"; ./x.sh',
    'f() { cat; }; f | { read -r file; case $file in *.go) gofmt -w "$file";; esac; }',
    `node -e 'console.log("a/b.js")'`,
    'PATH=/opt/bin:$PATH mine; "$EDITOR" x; ~/bin/jq .',
    { command: "node", args: ["${CLAUDE_PROJECT_DIR}/x.mjs"], timeout: 1800, if: "Bash(git *)" },
    { type: "prompt", prompt: "Is it safe?" },
  ];
  const matchers = [
    "",
    "*",
    "Edit|Write",
    "Edit, Write",
    "Task",
    "Notebook.*",
    "mcp__db__.*",
    "mcp__my-db__drop",
    ".*delete.*",
    "^(Read|Grep)$",
  ];
  const hooks = {
    PreToolUse: [...handlers.map((handler) => group(handler)), ...matchers.map((matcher) => group("true", matcher))],
    SessionStart: [group("true", "startup|resume")],
    SubagentStop: [group("true", "my-agent")],
    FileChanged: [group("true", ".env|.envrc")],
  };
  const project = withScripts(await Project.withHooks({ guard: bashGuard("") }, { [SETTINGS]: { hooks } }));
  await project.kitOk("install", ".claude/hooks/guard.ts", "--scope", "user");
  expect(await doctor(project)).toEqual({ code: 0, findings: [], kinds: [] });
  expect(await project.kitOk("doctor")).toMatch(/^Nothing wrong in 2 installed hooks, 29 hand-written hooks/);
  expect(project.has("ran")).toBe(false);
});

test.each(Object.values(FILES))("hand-written mistakes in %s are found, each with its place and cure", async (file) => {
  const project = withScripts(new Project());
  const script = (name: string) => `"${project.dir}/${name}"`;
  const cases: [event: string, group: object, kind: string, words: string][] = [
    ["PreToolUse", group("true", "*.ts"), "fault matcher", "not a valid regular expression"],
    ["PreToolUse", group("true", "Bash(git push *)"), "fault matcher", '"if": "Bash(git push *)"'],
    ["PreToolUse", group("true", "Edit|write"), "fault matcher", 'Use "Write"'],
    ["PreToolUse", group("true", "^(edit|write)$"), "fault matcher", "case-sensitive"],
    ["PreToolUse", group("true", String.raw`.*\.ts$`), "fault matcher", "never with a path"],
    ["PreToolUse", group("true", "mcp__db"), "fault matcher", "mcp__db__.*"],
    ["PreToolUse", group("true", "MultiEdit"), "fault matcher", 'Use "Edit"'],
    ["PreToolUse", group("true", "Edit|MultiEdit"), "warning matcher", "Remove it"],
    ["PreToolUse", group("true", "SomethingBrandNewAndLong"), "warning matcher", "not a tool that kit knows"],
    ["PreToolUse", group({ if: "Bash(a *)|Bash(b *)" }), "fault matcher", "one permission rule"],
    ["PreToolUse", group("./x.sh"), "fault relative-path", '"$CLAUDE_PROJECT_DIR"/x.sh'],
    ["PreToolUse", group("A=1 node --no-warnings x.mjs"), "fault relative-path", '"$CLAUDE_PROJECT_DIR"/x.mjs'],
    ["PreToolUse", group("sh -c 'sh x.sh'"), "fault relative-path", "x.sh"],
    ["PreToolUse", group("cat | xargs no-such || true"), "fault program", '"no-such" is not on PATH'],
    ["PreToolUse", group("node ~/gone.mjs"), "fault program", "home/gone.mjs does not exist"],
    ["PreToolUse", group(script("plain.sh")), "fault program", "chmod +x"],
    ["PreToolUse", group(script("crlf.sh")), "fault program", "CRLF"],
    ["PreToolUse", group("echo 'open"), "fault shell", "cannot read"],
    ["PreToolUse", group({ command: "node", args: ["$CLAUDE_PROJECT_DIR/x.mjs"] }), "fault shell", "no shell"],
    ["PreToolUse", group({ timeout: 5000 }), "fault timeout", "write 5."],
    ["SessionStart", group("true", "start"), "fault matcher", 'Did you mean "startup"?'],
    ["Stop", group("true", "Bash"), "warning matcher", "ignores matchers"],
    ["Stop", group({ if: "Bash(ls)" }), "fault matcher", "never runs on Stop"],
    ["Stop", group({ timeout: "5" }), "fault entry-invalid", "ignores this entry"],
    ["PermissionRequest", { type: "command", command: "true" }, "fault file-dropped", "Wrap the handler"],
    ["preToolUse", group("true"), "fault unknown-event", 'Use "PreToolUse"'],
  ];
  const hooks: Record<string, object[]> = {};
  const places = cases.map(([event, entry]) => `hooks.${event}[${(hooks[event] ??= []).push(entry) - 1}]`);
  project.write({ [file]: { hooks } });

  const { code, findings } = await doctor(project);
  const found = places.map((place) =>
    findings
      .filter((finding) => finding.place.startsWith(place) || place.startsWith(finding.place))
      .map((finding) => [finding.file, `${finding.severity} ${finding.code}`, `${finding.problem} ${finding.cure}`]),
  );
  expect(found).toEqual(cases.map(([, , kind, words]) => [[project.path(file), kind, expect.stringContaining(words)]]));
  expect(code).toBe(1);
});

test("unreadable settings, an unquoted folder and disableAllHooks are faults; warnings alone pass", async () => {
  const project = withScripts(new Project({ [SETTINGS]: '{ "hooks": {}, }' }));
  expect(await project.kit(["doctor"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^fault \.claude\/settings\.json\n.*ignores this whole file/),
  });
  project.write({
    [SETTINGS]: { hooks: { Stop: [group("$CLAUDE_PROJECT_DIR/x.sh")] } },
    [FILES.user]: { disableAllHooks: true },
  });
  expect((await doctor(project)).kinds).toEqual(["fault shell", "fault hooks-disabled"]);
  project.write({
    [SETTINGS]: `\uFEFF${JSON.stringify({ disableAllHooks: false, hooks: { Stop: [group("true", "x")] } })}\r\n`,
  });
  expect(await doctor(project)).toMatchObject({ code: 0, kinds: ["warning matcher"] });
});

test("kit's own hooks are checked: loading, names that never match, and programs", async () => {
  const project = await Project.withHooks(
    {
      broken: bashGuard(""),
      lower: bashGuard(""),
      source: hook(`on: ["SessionStart", "SessionEnd"], match: ["logout", "resumed"], run() {}`),
    },
    { "lint.json": { name: "lint", events: ["Stop"], command: ["no-such-linter"] } },
  );
  await project.kitOk("install", "lint.json");
  project.write({ ".claude/hooks/lower.ts": hook(`on: "PreToolUse", tools: ["bash"], run() {}`) });
  await project.kitOk("install");
  project.write({ ".claude/hooks/broken.ts": "export default {" });
  expect((await doctor(project)).findings).toMatchObject([
    { code: "does-not-load", place: 'hook "broken"' },
    { code: "matcher", file: project.path(".claude/hooks/lower.ts"), place: "tools", cure: 'Use "Bash".' },
    { code: "matcher", place: "match", cure: 'Did you mean "resume"?' },
    { code: "program", file: project.path("lint.json"), place: "command" },
  ]);
});

test("whatever is out of step is a fault that kit install cures, and the doctor changes nothing", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  project.write({ ".claude/hooks/guard.ts": hook(`on: "Stop", run() {}`), ".claude/kit/project.sh": "exit 0\n" });
  const before = project.read(SETTINGS);
  const { findings } = await doctor(project);
  expect(findings.filter((finding) => finding.severity === "fault").map((finding) => finding.file)).toEqual(
    [".claude/kit/project.sh", ".claude/kit.json", SETTINGS].map((file) => project.path(file)),
  );
  expect(project.read(SETTINGS)).toBe(before);
  await project.kitOk("install");
  expect((await doctor(project)).findings).toEqual([]);

  project.write({ ".claude/kit.json": { ...project.json(".claude/kit.json"), hoks: [] } });
  expect((await doctor(project)).findings).toMatchObject([
    { code: "config", cure: expect.stringContaining('"hooks"') },
  ]);
  rmSync(project.path(".claude/kit.json"));
  expect((await doctor(project)).kinds).toEqual(["fault out-of-step"]);
});

test("a fresh clone passes, but a kit that has gone is a fault", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  project.git("add", ".");
  project.git("commit", "-m", "Add a guard");
  project.git("clone", ".", "../clone");
  expect(await doctor(project, { cwd: "../clone" })).toMatchObject({
    code: 0,
    kinds: ["warning out-of-step", "warning kit-not-found"],
  });

  project.write({ ".claude/node_modules/@kit/cli/forwards-to": `${project.path("gone")}\n` });
  expect(await doctor(project)).toMatchObject({ code: 1, kinds: ["fault kit-not-found"] });
});

test.each([
  ["2.1.99", ["fault client-version"]],
  ["2.1.295", []],
])("Claude Code %s is judged against the first version with onFailure", async (version, kinds) => {
  const project = await Project.withHooks(
    { guard: bashGuard("") },
    { "bin/claude": `#!/bin/sh\necho "${version} (Claude Code)"\n` },
  );
  chmodSync(project.path("bin/claude"), 0o755);
  expect((await doctor(project, { env: { PATH: `${project.path("bin")}:${project.env.PATH}` } })).kinds).toEqual(kinds);
});

test("a rewrite that the other scope's guard never sees is a warning", async () => {
  const project = await Project.withHooks(
    { wrap: bashGuard(`return [rewrite({ command: "nice " + command }), preapprove()];`) },
    { "../home/mine.ts": bashGuard("") },
  );
  await project.kitOk("install", "../home/mine.ts", "--scope", "user");
  expect((await doctor(project)).kinds).toEqual([]);
  await project.fire(bashEvent("ls"));
  expect(await doctor(project)).toMatchObject({ code: 0, kinds: ["warning rewrite-across-scopes"] });
  await project.kitOk("uninstall", "mine", "--scope", "user");
  expect((await doctor(project)).kinds).toEqual([]);
});
