import { readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kitBin } from "../../../../test-support/project.ts";
import { heard, programs, TemplateProject } from "../../../../test-support/templates.ts";

const has = (text: string) => expect.stringContaining(text);

function savedTranscripts({ home }: TemplateProject) {
  const all = join(home, ".claude/kit/transcripts");
  return join(
    all,
    readdirSync(all).find((name) => name.startsWith("My_Project-"))!,
  );
}

test("five installs, then a format, a context and a commit demo from the shell", async () => {
  const project = new TemplateProject({ ".gitignore": "node_modules\n" });
  project.link({ "node_modules/.bin/tsc": programs.tsc, "node_modules/.bin/prettier": programs.prettier });
  project.commit("first commit");
  await project.kitOk("init");
  for (const name of ["typescript", "typescript-format", "python-lint", "session-context", "git-commit-msg"])
    await project.kitOk("install", name);
  const demo = async (before: string, fields: string, session = "demo") => {
    const payload = `{"session_id":"${session}","transcript_path":"/tmp/demo.jsonl","cwd":"'"$PWD"'",${fields}}`;
    const script = `kit() { node "$KIT" "$@"; }\n${before}\necho '${payload}' | kit run`;
    return heard((await project.exec("sh", ["-ec", script], { env: { KIT: kitBin } })).stdout);
  };

  const write = '"hook_event_name":"PostToolUse","tool_name":"Write","tool_input":{"file_path":"demo.ts"}';
  expect(await demo("echo 'export const x=[1,2,3]' > demo.ts", write)).toEqual({ block: has("const x = [1, 2, 3];") });
  expect(await demo("echo 'export const x: string = 1;' > demo.ts", write)).toEqual({
    warning: has("TS2322"),
    context: has("demo.ts(1,14)"),
  });
  expect(await demo("", '"hook_event_name":"SessionStart","source":"startup"')).toEqual({
    context: expect.stringMatching(/## main[^]*\?\? demo\.ts[^]*first commit/),
  });
  const stop = '"hook_event_name":"Stop"';
  const blocked = { block: has('"bad message" could be "chore: bad message"') };
  expect(await demo('git add -A && git commit -qm "bad message"', stop)).toEqual(blocked);
  expect(await demo("", stop, "never-started")).toEqual(blocked);
});

test("through the real client, a badly formatted Write is reported to the model", async () => {
  const project = new TemplateProject();
  project.link({ "node_modules/.bin/prettier": programs.prettier });
  await project.kitOk("install", "typescript-format", "bundle:session", "bundle:git", "bundle:analysis");
  const run = await project.claude({
    args: ["--allowedTools", "Write", "Bash"],
    script: [
      { tool: "Write", input: { file_path: project.path("a.ts"), content: "console.log( [1,2] )\n" } },
      { tool: "Bash", input: { command: "git commit --allow-empty -m 'Add a list'" } },
    ],
  });
  for (const text of [
    "a.ts is not formatted",
    "console.log([1, 2]);",
    "a.ts:1 debugging",
    "Git status:",
    "feat: add a list",
  ])
    expect(run.modelSaw).toContain(text);
});

test("git-commit-msg judges this session's commits and no others", async () => {
  const project = new TemplateProject();
  await project.kitOk("install", "git-commit-msg");
  expect(await project.send("Stop")).toEqual({});
  const longAgo = "--date=2020-01-01T00:00:00Z";
  project.commit("old root", longAgo);
  project.git("switch", "--create", "old");
  project.commit("old branch", longAgo);
  project.git("switch", "main");
  project.git("clone", ".", "../theirs");
  project.git("remote", "add", "origin", "../theirs");

  await project.send("SessionStart", { source: "startup" });
  expect(await project.send("Stop")).toEqual({});
  project.git("-C", "../theirs", "commit", "--allow-empty", "-m", "pulled in", "--author=Other <other@example.com>");
  project.git("pull", "origin", "main");
  project.git("switch", "old");
  project.git("rebase", "main");
  for (const message of ["feat(ui)!: fine", "fixup! feat(ui)!: fine", 'Revert "something"']) project.commit(message);
  project.git("switch", "main");
  project.git("merge", "--no-ff", "old", "-m", "bring it in");
  expect(await project.send("Stop")).toEqual({});

  project.commit("Fix(api):Handle nulls.");
  project.commit("docs: fine");
  await project.send("SessionStart", { source: "compact" });
  expect(await project.send("Stop")).toEqual({
    block: expect.stringMatching(/message:\n\w+ "Fix\(api\):Handle nulls\." could be "fix\(api\): handle nulls"\nUse/),
  });

  project.git("push", "origin", "main:shared");
  expect(await project.send("Stop")).toEqual({ warning: has("already pushed") });
  expect(await project.send("Stop")).toEqual({});
});

test("the session bundle describes the setup, and keeps the transcript out of the project", async () => {
  const project = new TemplateProject({
    "package.json": `\uFEFF${JSON.stringify({ scripts: { lint: "" }, dependencies: { a: "1" } })}`,
    "pnpm-lock.yaml": "",
    ".env.example": "",
  });
  await project.kitOk("install", "bundle:session");
  const { context } = await project.send("SessionStart");
  for (const text of ["No commits yet", "package.json: lint", '"pnpm install"', "no .env"])
    expect(context).toContain(text);

  project.commit("chore: start");
  expect(await project.send("SessionEnd")).toEqual({});
  project.write({ "../t.jsonl": "private\n" });
  expect(await project.send("PreCompact")).toEqual({});
  const copy = join(savedTranscripts(project), "one.jsonl");
  expect(project.read(copy)).toBe("private\n");
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  expect(project.git("status", "--porcelain")).toBe("");
});

test("saved transcripts stay, unless the project sets keepDays, and then other projects' do", async () => {
  const project = new TemplateProject({ "../t.jsonl": "private\n" });
  await project.kitOk("install", "session-transcript");
  await project.send("Stop");
  const folder = savedTranscripts(project);
  const daysOld = { "old.jsonl": 400, "recent.jsonl": 6, "old.jsonl.7.draft": 2, "../other/old.jsonl": 400 };
  for (const [name, days] of Object.entries(daysOld)) {
    const time = new Date(Date.now() - days * 86_400_000);
    project.write({ [join(folder, name)]: "" });
    utimesSync(join(folder, name), time, time);
  }
  const left = () => Object.keys(daysOld).filter((name) => project.has(join(folder, name)));
  await project.send("Stop");
  expect(left()).toEqual(["old.jsonl", "recent.jsonl", "../other/old.jsonl"]);
  await project.configure("session-transcript", { keepDays: 7 });
  await project.send("Stop");
  expect(left()).toEqual(["recent.jsonl", "../other/old.jsonl"]);
});

test("run-script explains itself once, then runs what its options name", async () => {
  const project = new TemplateProject({
    "package.json": { scripts: { lint: "echo untidy && exit 3" } },
    "web/package.json": { scripts: { changed: 'echo "$KIT_FILES" > seen' } },
  });
  project.link({ "node_modules/.bin/npm": programs.npm });
  await project.kitOk("install", "bundle:automation");
  expect(await project.send("SessionStart")).toEqual({ warning: has("nothing to run yet") });
  expect(await project.send("Stop")).toEqual({});

  await project.configure("run-script", { Stop: "lint", PostToolUse: "changed", SessionStart: ["cat"] });
  expect(await project.send("Stop")).toEqual({});
  expect(await project.send("SessionStart")).toEqual({ context: has('"session_id":"one"') });
  expect(await project.change(`web/$(a) b.txt`, "")).toEqual({});
  expect(project.read("web/seen")).toBe(`${project.path("web/$(a) b.txt")}\n`);
  const untidy = { block: has("code 3:\nuntidy") };
  expect(await project.send("Stop")).toEqual(untidy);
  expect(await project.send("Stop", { stop_hook_active: true })).toEqual(untidy);
  expect(await project.send("Stop")).toEqual({});

  await project.kitOk("install", "run-script", "--on", "SessionStart,Stop");
  expect(project.entry("PostToolUse")).toBeUndefined();
  expect(await project.send("Stop")).toEqual(untidy);
});
