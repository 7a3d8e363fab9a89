import { spawn } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, renameSync, statSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { bashEvent, preToolUse, promptEvent } from "@kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { bashGuard, hook, kitBin, Project } from "../../../../test-support/project.ts";

const MB = 2 ** 20;
const LOGS = "../home/.claude/kit/logs";

const lineOf = (project: Project, summary: string, fields = {}) =>
  `${JSON.stringify({ version: 1, time: new Date().toISOString(), project: project.dir, event: "Stop", summary, ms: 1, verdict: "none", hooks: [], ...fields })}\n`;

async function summaries(project: Project, ...args: string[]) {
  const runs: { summary: string }[] = JSON.parse(await project.kitOk("logs", "--json", ...args));
  return runs.map((run) => run.summary);
}

test("runs are shown with each hook's verdict, time, exit code and reason, and can be filtered", async () => {
  const project = await Project.withHooks(
    {
      push: bashGuard(
        String.raw`console.log("said \u001b[2J"); if (command === "false") throw new Error("Broke"); if (command === "git push") return deny("No force.");`,
      ),
    },
    { "check.json": { name: "check", events: ["UserPromptSubmit"], command: ["sh", "-c", "echo Nope >&2; exit 2"] } },
  );
  await project.kitOk("install", "check.json");
  for (const command of ["ls", "git push", "false"]) await project.fire(bashEvent(command, { session_id: "aaa-1" }));
  await project.fire(promptEvent("hi", { session_id: "bbb-1" }));
  project.write({ [`${LOGS}/other.jsonl`]: lineOf(project, "elsewhere", { project: `${project.dir}2` }) });

  const shown = await project.kitOk("logs");
  expect(shown).toMatch(
    /aaa-1 +PreToolUse Bash +deny +\d+ ms +git push\n +push +project +deny +[\d.]+ ms\n +No force\./,
  );
  expect(shown).toMatch(/check +project +block +[\d.]+ ms +exit 2\n.*Nope/);
  expect(shown).not.toContain("said");
  expect(await project.kitOk("logs", "--verbose")).toContain(String.raw`printed: said \u{1b}[2J`);

  expect(await summaries(project, "-n", "2")).toEqual(["false", "2 characters"]);
  expect(await summaries(project, "--all", "-n", "1")).toEqual(["elsewhere"]);
  expect(await summaries(project, "--hook", "check")).toEqual(["2 characters"]);
  expect(await summaries(project, "--hook", "check", "--verdict", "deny")).toEqual([]);
  expect(await summaries(project, "--verdict", "deny")).toEqual(["git push"]);
  expect(await summaries(project, "--verdict", "failed")).toEqual(["false"]);
  expect(await summaries(project, "--session", "aa", "--event", "PreToolUse")).toEqual(["ls", "git push", "false"]);
  expect((await project.kit(["logs", "--verdict", "denied"])).stderr).toContain('Did you mean "deny"?');
});

test("a torn or foreign line costs only itself", async () => {
  const project = new Project();
  const line = (summary: string) => lineOf(project, summary);
  project.write({
    [`${LOGS}/s.jsonl`]: `${line("a")}${line("torn").slice(0, 60)}${line("b")}null\n{}\n\0\0\n${line("é".repeat(70_000))}{"vers`,
  });
  expect(await summaries(project)).toEqual(["a", "b", "é".repeat(70_000)]);
});

test("a log larger than the heap is read", async () => {
  const project = new Project();
  project.write({ [`${LOGS}/s.jsonl`]: lineOf(project, "x".repeat(1000)).repeat(80_000) + lineOf(project, "last") });
  const { stdout } = await project.kit(["logs", "-n", "1"], { env: { NODE_OPTIONS: "--max-old-space-size=40" } });
  expect(stdout).toContain("last");
});

test("following shows a call once for all its scopes, and again with only its later runs", async () => {
  const project = new Project();
  const run = (event: string, name: string, verdict: string) =>
    lineOf(project, "ls", { event, tool: "Bash", toolUseId: "1", verdict, hooks: [{ name, ms: 1, verdict }] });
  project.write({ [`${LOGS}/s.jsonl`]: lineOf(project, "ready") });
  const child = spawn(process.execPath, [kitBin, "logs", "-f"], { cwd: project.dir, env: project.env });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.on("data", (data) => (output += data));
  const shows = (text: string) => expect.poll(() => output, { timeout: 30_000 }).toContain(text);
  const append = (text: string) => appendFileSync(project.path(`${LOGS}/s.jsonl`), text);
  await shows("ready");
  append(run("PreToolUse", "mine", "none") + run("PreToolUse", "ours", "allow"));
  await shows("ours");
  append(run("PostToolUse", "after", "block"));
  await shows("after");
  expect(output.match(/Bash +\w+|mine|ours|after/g)).toEqual(["Bash  allow", "mine", "ours", "Bash  block", "after"]);
});

test("following loses and repeats nothing across half-written lines, rotation and new sessions", async () => {
  const project = new Project();
  const append = (file: string, text: string) => appendFileSync(project.path(`${LOGS}/${file}`), text);
  const [split, old] = [lineOf(project, "split"), lineOf(project, "old")];
  project.write({ [`${LOGS}/s.jsonl`]: old + lineOf(project, "latest") + split.slice(0, 50) });
  const child = spawn(process.execPath, [kitBin, "logs", "-f", "-n", "1", "--json"], {
    cwd: project.dir,
    env: project.env,
  });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.on("data", (data) => (output += data));
  const seen = () =>
    output
      .split("\n")
      .slice(0, -1)
      .map((line) => String(JSON.parse(line).summary));
  const patience = { timeout: 30_000 };
  await expect.poll(seen, patience).toEqual(["latest"]);

  append("s.jsonl", split.slice(50));
  renameSync(project.path(`${LOGS}/s.jsonl`), project.path(`${LOGS}/s.1-1.jsonl`));
  append("s.1-1.jsonl", lineOf(project, "straggler"));
  append("s.jsonl", lineOf(project, "rotated"));
  append("new.jsonl", lineOf(project, "new"));
  await expect.poll(seen, patience).toHaveLength(5);
  append("s.jsonl", lineOf(project, "end"));
  await expect.poll(seen, patience).toContain("end");
  expect(seen().toSorted()).toEqual(["end", "latest", "new", "rotated", "split", "straggler"]);
});

test("50 runs at once lose no line, even across a rotation", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  project.write({ [`${LOGS}/s.jsonl`]: `${" ".repeat(5 * MB - 5000)}\n` });
  const commands = Array.from({ length: 50 }, (_, index) => `echo ${index}`);
  await Promise.all(
    commands.map((command) => project.kit(["run"], { stdin: bashEvent(command, { session_id: "s" }) })),
  );
  expect(readdirSync(project.path(LOGS)).length).toBeGreaterThan(1);
  expect((await summaries(project, "-n", "100")).toSorted()).toEqual(commands.toSorted());
});

test("clean-up removes logs past 30 days, then the oldest past 100 MB", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  for (const [name, days, size] of [
    ["a", 1, 45],
    ["b", 2, 45],
    ["c", 3, 45],
    ["d", 31, 0],
  ] as const) {
    const [file, time] = [`${LOGS}/${name}.jsonl`, Date.now() / 1000 - days * 86_400];
    project.write({ [file]: "" });
    truncateSync(project.path(file), size * MB);
    utimesSync(project.path(file), time, time);
  }
  await project.fire(bashEvent("ls", { session_id: "s" }));
  expect(readdirSync(project.path(LOGS)).toSorted()).toEqual(["a.jsonl", "b.jsonl", "s.jsonl"]);
});

test("the log is private and holds no secret from a command, a prompt or a file, unless payloads are asked for", async () => {
  const project = await Project.withHooks({
    quote: bashGuard(`console.log(command.split("\\n")[0]); return deny("Refused: " + command.split("\\n")[0]);`),
    all: hook(`on: ["PreToolUse", "UserPromptSubmit"], run() {}`),
  });
  const session = { session_id: "s" };
  const commands = [
    "API_TOKEN=hunter2 ./deploy",
    "curl -H 'Authorization: Bearer hunter2' -u me:hunter2 https://me:hunter2@example.com",
    "mysql -phunter2 --password hunter2",
    "cat > .env <<EOF\nhunter2\nEOF",
  ];
  for (const command of commands) await project.fire(bashEvent(command, session));
  await project.fire(promptEvent("it is hunter2", session));
  await project.fire(preToolUse("Write", { file_path: "a", content: "hunter2" }, session));
  await project.fire(preToolUse("mcp__db__login", { phrase: "hunter2" }, session));
  expect(await summaries(project)).toHaveLength(7);
  expect(project.read(`${LOGS}/s.jsonl`)).not.toContain("hunter2");
  expect([LOGS, `${LOGS}/s.jsonl`].map((file) => statSync(project.path(file)).mode & 0o777)).toEqual([0o700, 0o600]);

  await project.fire(promptEvent("it is hunter2", session), { env: { KIT_LOG_PAYLOADS: "1" } });
  expect(project.read(`${LOGS}/s.jsonl`)).toContain("it is hunter2");
});

test("no file of kit's has a word that the log left out, and a script shows the line that it was denied for", async () => {
  const project = await Project.withHooks({
    quote: bashGuard(
      `context.log(event); console.error(command); if (command.includes("gh")) throw new Error(command);`,
    ),
  });
  await project.kitOk("install", "safe-shell");
  const commands = [
    "gh secret set T --body marzipan",
    "export GITHUB_PAT=marzipan\necho marzipan | docker login\ngit push -f https://me:a/marzi'pan'@example.com/a main",
  ];
  for (const command of commands) await project.fire(bashEvent(command, { cwd: project.dir }));

  const shown = await project.kitOk("logs", "--verbose");
  expect(shown).toContain("gh secret set … --body …");
  expect(shown).toMatch(/deny .* export GITHUB_PAT=…; echo … \| docker login; git push -f https:\/\/… main\n/);
  expect(shown).toContain("If that is really wanted, ask the user to run it.");
  const files = readdirSync(join(project.home, ".claude/kit"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  expect(files.length).toBeGreaterThan(1);
  expect(files.filter((file) => readFileSync(file).includes("marzi"))).toEqual([]);
});

test("KIT_DEBUG=1 traces each stage on stderr", async () => {
  const project = await Project.withHooks({ guard: bashGuard(`return deny("No.")`) });
  const { stderr, decision } = await project.fire(bashEvent("ls"), { env: { KIT_DEBUG: "1" } });
  const stages = Array.from(stderr.matchAll(/^kit +[\d.]+ ms +(\w+)/gm), (match) => match[1]);
  expect(stages).toEqual(["decode", "load", "select", "run", "merge", "reply"]);
  expect(decision).toBe("deny");
});
