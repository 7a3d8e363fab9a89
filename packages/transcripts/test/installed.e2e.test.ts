import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hook, Project } from "../../../test-support/project.ts";
import { buildEvent } from "../../../test-support/testing.ts";

const STORE = ".claude/state/active-subagents.json";
const bash = (command: string) => ({ tool: "Bash", input: { command } });

const report = hook(
  `on: "SubagentStop", async run(event) {
    const edits = await getAgentEdits(event.agent_transcript_path, { cwd: event.cwd });
    const saved = await loadAgentStartContext(event.agent_id, event.cwd);
    writeFileSync(process.env.HOME + "/report-" + event.agent_id, JSON.stringify({ ...edits, saved }));
  }`,
  `import { writeFileSync } from "node:fs";\nimport { getAgentEdits, loadAgentStartContext } from "@kit/transcripts";`,
);

test("in the real client, a SubagentStop hook gets the prompt and files of each of two parallel subagents", async () => {
  const sides = ["left", "right"];
  const files = sides.flatMap((side) => ["edit", "gone", "from"].map((name) => [`${side}/${name}.txt`, "old\n"]));
  const project = new Project({
    ...Object.fromEntries(files),
    ".claude/hooks/report.ts": report,
    "main/x.txt": "",
    "main/y.txt": "",
  });
  await project.kitOk("init");
  await project.kitOk("install", ".claude/hooks/report.ts");
  const write = (file: string) => ({ tool: "Write", input: { file_path: project.path(file), content: "new\n" } });
  const work = (side: string) => [
    { tool: "Read", input: { file_path: project.path(`${side}/edit.txt`) } },
    [write(`${side}/new.txt`), write(`${side}/edit.txt`), write(`${side}/scratch.txt`)],
    bash(`cd ${side} && rm gone.txt scratch.txt && mv from.txt to.txt`),
    bash(`rm ${side}/missing.txt`),
  ];
  const start = (side: string) => ({
    tool: "Agent",
    input: {
      description: side,
      prompt: `Tidy the ${side} folder.`,
      subagent_type: "general-purpose",
      run_in_background: false,
    },
  });
  await project.claude({
    args: ["--allowedTools", "Bash", "--permission-mode", "acceptEdits"],
    script: {
      main: [sides.map(start), [bash("cd main"), bash("rm x.txt"), bash("cd .."), bash("rm main/y.txt")]],
      subagents: Object.fromEntries(sides.map((side) => [`the ${side} folder`, work(side)])),
    },
  });

  const reports = readdirSync(project.home)
    .filter((name) => name.startsWith("report-"))
    .map((name) => project.json(join(project.home, name)));
  expect(reports).toHaveLength(2);
  for (const side of sides) {
    const prompt = `Tidy the ${side} folder.`;
    const paths = (...names: string[]) => names.map((name) => project.path(`${side}/${name}.txt`));
    expect(reports.find(({ agentPrompt }) => agentPrompt === prompt)).toMatchObject({
      subagentType: "general-purpose",
      agentNewFiles: paths("new", "to"),
      agentEditedFiles: paths("edit"),
      agentDeletedFiles: paths("from", "gone"),
      saved: { prompt },
    });
  }
  expect(project.json(STORE)).toEqual({});
  expect(project.git("status", "--porcelain", "--untracked-files=all")).not.toContain(".claude/state");

  const { sessionId, main } = JSON.parse(await project.kitOk("transcript", "--json"));
  expect([project.has("main/x.txt"), project.has("main/y.txt")]).toEqual([false, false]);
  expect(main.files.deletedFiles).toEqual([project.path("main/x.txt"), project.path("main/y.txt")]);
  expect(await project.kitOk("transcript", sessionId.slice(0, 8))).toMatch(
    /Subagent +general-purpose \w+: left\n.*Tidy the left.*│ New +left\/new\.txt.*Total +[\d,]+ in/s,
  );
});

test("init installs the built-in hook on its two events alone, and only in a new project", async () => {
  const project = new Project();
  expect(await project.kitOk("init", "--client", "all")).toContain("kit uninstall subagent-state");
  for (const settings of [".claude/settings.json", ".codex/hooks.json"]) {
    // SessionStart is where kit keeps the entries in step, whatever the hooks.
    const events = Object.keys(project.json(settings).hooks).filter((event) => event !== "SessionStart");
    expect(events.toSorted()).toEqual(["SubagentStart", "SubagentStop"]);
  }
  await project.kitOk("uninstall", "subagent-state", "mcp-types");
  await project.kitOk("init");
  await project.kitOk("init", "--scope", "user");
  expect(JSON.parse(await project.kitOk("show", "--json")).hooks).toEqual([]);

  const bare = await Project.withHooks({ report: hook(`on: "Stop", run() {}`) });
  expect(bare.json(".claude/kit.json").hooks).toMatchObject([{ name: "report" }]);
});

test("state commands that run at once lose nothing", async () => {
  const project = new Project({ "src/a.txt": "" });
  const ids = Array.from({ length: 8 }, (_, index) => `a${index}`);
  const send = (command: string, name: "SubagentStart" | "SubagentStop", agent_id: string) =>
    project.kit([command], { stdin: buildEvent(name, { agent_id, cwd: project.path("src") }) });
  const silent = { code: 0, stdout: "", stderr: "" };
  expect(await Promise.all(ids.map((id) => send("add-subagent-state", "SubagentStart", id)))).toEqual(
    ids.map(() => silent),
  );
  expect(Object.keys(project.json(STORE)).toSorted()).toEqual(ids);
  await Promise.all([...ids.slice(2), "stray"].map((id) => send("clear-subagent-state", "SubagentStop", id)));
  expect(Object.keys(project.json(STORE)).toSorted()).toEqual(["a0", "a1"]);
  expect(await project.kit(["add-subagent-state"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("agent_id"),
  });
});

test("kit transcript shows a transcript's text as text, and names what it cannot read", async () => {
  const prompt = (content: string) => JSON.stringify({ type: "user", message: { content } });
  const project = new Project({
    "s.jsonl": `${prompt("\u001B[2J `<img>`")}\n${prompt("a\n```\n# b")}\n{"ty`,
    "notes.txt": "Hello",
  });
  const { stdout, stderr, code } = await project.kit(["transcript", "s.jsonl"]);
  expect([code, stdout.includes("\u001B"), stderr]).toEqual([
    0,
    false,
    expect.stringContaining("s.jsonl:3 cannot be read"),
  ]);
  const markdown = await project.kitOk("transcript", "s.jsonl", "--markdown");
  expect(markdown).toContain("`` \\u{1b}[2J `<img>` ``");
  expect(markdown).toContain("  ````text\n  a\n  ```\n  # b\n  ````\n");
  for (const [word, message] of Object.entries({
    "notes.txt": "one JSON object a line",
    "no.jsonl": "does not exist",
    abc: "No session",
  })) {
    expect(await project.kit(["transcript", word])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
  }
});
