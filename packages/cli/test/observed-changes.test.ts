import { existsSync, readdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bashEvent, testHook } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { hook, Project } from "../../../test-support/project.ts";

const lister = (answer = "block") =>
  hook(`on: "PostToolUse", files: ["*.ts"], run: (event, { files, checkoutDir }) =>
    ${answer}([...files.map((file) => file.slice(checkoutDir.length + 1)).sort(), event.tool_response.stderr].join(" ").trim())`);

let calls = 0;

interface CallOptions {
  cwd?: string;
  settings?: string;
  /** Added to both events. */
  fields?: object;
  /** Runs between the first event and the call. */
  meanwhile?: () => unknown;
}

/** Runs a shell line between kit's entries, as Claude Code would. */
async function bash(project: Project, command: string, { cwd = ".", settings, fields, meanwhile }: CallOptions = {}) {
  const call = {
    session_id: "session",
    prompt_id: "turn",
    transcript_path: "/none.jsonl",
    cwd: project.path(cwd),
    tool_name: "Bash",
    tool_use_id: `call-${++calls}`,
    tool_input: { command },
    ...fields,
  };
  const before = await project.fire({ ...call, hook_event_name: "PreToolUse" }, { settings });
  await meanwhile?.();
  const started = Date.now();
  const { code } = await project.exec("/bin/sh", ["-c", command], { cwd });
  const result =
    code === 0
      ? { hook_event_name: "PostToolUse", tool_response: { stdout: "", stderr: "", interrupted: false } }
      : { hook_event_name: "PostToolUseFailure", error: `Exit code ${code}` };
  const timed = meanwhile && { duration_ms: Date.now() - started };
  return { before, ...(await project.fire({ ...call, ...result, ...timed }, { settings })) };
}

/** A line whose text does not show what it writes. */
function script(project: Project, text: string) {
  project.write({ "../script.sh": text });
  return `sh "${project.root}/script.sh"`;
}

const stores = (project: Project) => join(project.home, ".claude/kit/checkpoints");

describe("files", () => {
  test("are what a call really changed, whether it succeeded or failed", async () => {
    const project = await Project.withHooks(
      { list: lister() },
      { "a.ts": "a", "dirty.ts": "d", ".gitignore": "out\n" },
    );
    expect((await bash(project, script(project, "echo 1 >a.ts; echo >new.ts"))).reason).toBe("a.ts new.ts");
    project.write({ "dirty.ts": "the person's", "out/x.ts": "" });
    expect((await bash(project, script(project, "rm new.ts; exit 3"))).reason).toBe("new.ts Exit code 3");
    expect((await bash(project, "touch a.ts; rm -f absent.ts")).reply).toBeUndefined();
    expect((await bash(project, "echo 1 >out/x.ts")).reason).toBe("out/x.ts");
    expect((await bash(project, "rm out/x.ts")).reason).toBe("out/x.ts");
    expect((await bash(project, "false")).reply).toBeUndefined();
  });

  test("leave out what git checks out, and follow a line into a worktree", async () => {
    const project = await Project.withHooks({ list: lister() }, { "a.ts": "a" });
    project.git("add", "-A");
    project.git("commit", "-qm", "one");
    project.git("worktree", "add", "-q", "../other", "-b", "other");
    const line = `cd ../other && ${script(project, "echo 2 >a.ts; git commit -qam two")}`;
    expect((await bash(project, line)).reason).toBe("a.ts");
    expect((await bash(project, "git merge -q other")).reply).toBeUndefined();
  });

  test("leave out what the person does while a permission prompt is open", async () => {
    const project = await Project.withHooks({ list: lister() }, { "a.ts": "", "mine.ts": "" });
    const meanwhile = () => (project.write({ "mine.ts": "edited" }), sleep(2000));
    expect((await bash(project, script(project, "echo 1 >a.ts"), { meanwhile })).reason).toBe("a.ts");
  });

  test("are spelled as the project's folder is", async () => {
    const project = await Project.withHooks({ list: lister() });
    symlinkSync(project.dir, project.path("../link"));
    project.env.CLAUDE_PROJECT_DIR = project.path("../link");
    expect((await bash(project, script(project, "echo >a.ts"), { cwd: "../link" })).reason).toBe("a.ts");
  });

  test("a halt after a failed call still tells the model to stop, and the person why", async () => {
    const project = await Project.withHooks({ list: lister("halt") });
    const { reason, reply } = await bash(project, script(project, "echo >a.ts; exit 1"));
    expect(reason).toContain("Stop now");
    expect(reply.systemMessage).toContain("a.ts");
  });

  test("work in the user's scope and from a vendored engine", async () => {
    const project = new Project({ "../home/.claude/hooks/list.ts": lister() });
    await project.kitOk("install", "--scope", "user", join(project.home, ".claude/hooks/list.ts"));
    const settings = join(project.home, ".claude/settings.json");
    expect((await bash(project, script(project, "echo >a.ts"), { settings })).reason).toBe("a.ts");

    const vendored = await Project.withHooks({ list: lister() });
    await vendored.kitOk("vendor");
    expect((await bash(vendored, script(vendored, "echo >a.ts"))).reason).toBe("a.ts");
  });

  test("on Codex, a call with no result is judged at the end of the turn, once", async () => {
    const project = new Project({ ".claude/hooks/list.ts": lister() });
    await project.kitOk("init", "--client", "codex");
    await project.kitOk("install", ".claude/hooks/list.ts");
    const turn = { session_id: "s", turn_id: "t", cwd: project.dir };
    const fire = (hook_event_name: string, fields = {}) =>
      project.fire({ ...turn, ...fields, hook_event_name }, { settings: ".codex/hooks.json" });
    await fire("PreToolUse", { tool_name: "mcp__gen__run", tool_use_id: "1", tool_input: {} });
    project.write({ "made.ts": "" });
    expect((await fire("Stop")).reason).toBe("made.ts");
    expect((await fire("Stop")).reply).toBeUndefined();
  });
});

test("testHook takes what changed", async () => {
  const run = (_: unknown, { files }: { files: string[] }) => ({ verb: "block", reason: files.join() });
  const failure = { ...bashEvent("echo >a.ts; make", { cwd: "/app" }), hook_event_name: "PostToolUseFailure" };
  const judge = (changed?: string[]) => testHook({ on: "PostToolUse", files: ["*.ts"], run }, failure, { changed });
  expect(await judge(["b.ts", "c.md"])).toMatchObject({ outcome: "block", reason: "/app/b.ts" });
  expect([(await judge([])).ran, (await judge()).ran]).toEqual([[], []]);
});

describe("looks", () => {
  test("none is taken without a hook that needs one, or for a line that only reads", async () => {
    const plain = await Project.withHooks({ both: hook(`on: ["PreToolUse", "PostToolUse"], run() {}`) });
    await bash(plain, "touch a");
    const project = await Project.withHooks({ list: lister() });
    await bash(project, "git status | head -3; ls");
    expect([plain, project].map(stores).filter(existsSync)).toEqual([]);
    const starts = (tool: string) => new RegExp(project.entry("PreToolUse")!.matcher!).test(tool);
    expect(["Bash", "mcp__a__b", "Rewriter", "Read", "Grep", "Edit"].filter(starts)).toEqual([
      "Bash",
      "mcp__a__b",
      "Rewriter",
    ]);
  });

  test("one that fails warns once, and the call is judged by its text", async () => {
    const project = await Project.withHooks({ list: lister() }, { "../home/.claude/kit/checkpoints": "in the way" });
    const first = await bash(project, "echo >a.ts");
    expect(first.before.reply).toEqual({ systemMessage: expect.stringContaining("could not look") });
    const second = await bash(project, "echo >a.ts");
    expect([second.before.reply, second.reason]).toEqual([undefined, "a.ts"]);
  });

  test("a missing kit holds no call for their sake", async () => {
    const project = await Project.withHooks({ list: lister() });
    await project.exec("rm", ["-r", ".claude/node_modules"]);
    expect((await bash(project, "touch a")).before).toMatchObject({ code: 0, stdout: "" });
  });
});

describe("protect-files and checkpoints", () => {
  const FILES = { ".gitignore": ".env\n*.db\n", ".env": "KEY=1\n", "notes.txt": "mine\n" };

  test("a script's damage is reported to both, and undone", async () => {
    const project = new Project(FILES);
    expect(await project.kitOk("install", "bundle:safety")).toContain(stores(project));
    const { reason, reply } = await bash(project, script(project, "echo x >.env; rm notes.txt; exit 1"));
    expect(reason).toContain(".env (rewritten)");
    expect(reply.systemMessage).toContain("kit undo");
    await project.kitOk("undo", "--yes");
    expect([project.read(".env"), project.read("notes.txt")]).toEqual(["KEY=1\n", "mine\n"]);
  });

  test("a script's change to kit's config is reported, but not one that was asked about", async () => {
    const project = new Project(FILES);
    await project.kitOk("install", "protect-files");
    const asked = await bash(project, `echo >>.claude/kit.json; ${script(project, "true")}`);
    expect([asked.before.decision, asked.reply]).toEqual(["ask", undefined]);
    const { reason } = await bash(project, script(project, "echo >>.claude/kit.json"));
    expect(reason).toMatch(/hooks or settings.*kit\.json/);
    expect(reason).not.toContain("kit undo");
    const removed = await bash(project, script(project, `echo '{"version":1,"hooks":[]}' >.claude/kit.json`));
    expect(removed.reply.systemMessage).toContain("switched off protect-files");
  });

  test("the agent is asked about undo and the store", async () => {
    const project = new Project();
    await project.kitOk("install", "protect-files");
    const decide = async (command: string) => {
      const event = { hook_event_name: "PreToolUse", cwd: project.dir, tool_name: "Bash", tool_input: { command } };
      return (await project.fire(event)).decision;
    };
    for (const line of ["npx kit undo --yes", "ls ~/.claude/kit/checkpoints/x", "mv ~/.claude/kit/checkpoints b"])
      expect.soft(await decide(line), line).toBe("ask");
    for (const line of ["kit undo --dry-run", "kit checkpoints"]) expect.soft(await decide(line), line).toBeUndefined();
  });

  test("protect-files' own patterns are kept, and a formatter's write is part of the turn", async () => {
    const tidy = hook(
      `on: "PostToolUse", files: ["*.txt"], writes: true, run: (_, { files }) => files.forEach((file) => writeFileSync(file, "tidy"))`,
      `import { writeFileSync } from "node:fs";`,
    );
    const project = await Project.withHooks({ tidy }, { ...FILES, "app.db": "rows" });
    await project.kitOk("install", "checkpoints");
    await project.kitOk("install", "protect-files", "--options", '{"patterns":["*.db"]}');
    await bash(project, script(project, "echo x >notes.txt; rm app.db; echo x >.env"));
    expect(project.read("notes.txt")).toBe("tidy");
    await project.kitOk("undo", "--yes");
    expect(["notes.txt", "app.db", ".env"].map((file) => project.read(file))).toEqual(["mine\n", "rows", "x\n"]);
  });

  test("a file too large to keep is named, and a broken template holds nothing", async () => {
    const project = new Project({ big: "" });
    truncateSync(project.path("big"), 101 * 2 ** 20);
    await project.kitOk("install", "checkpoints", "--copy");
    expect((await bash(project, "echo >>big")).reply.systemMessage).toContain("big (too large)");
    project.write({ ".claude/hooks/checkpoints.ts": "export default {{" });
    const broken = await bash(project, "echo >a");
    expect([broken.before.decision, broken.decision]).toEqual([undefined, undefined]);
    expect(broken.reply.systemMessage).toContain("did not load");
    expect(readdirSync(stores(project))).toHaveLength(1);
  });
});

test("a format reports to both what a script broke, and not what was wrong before", async () => {
  const format = `export default { files: ["*.md"], headings: [{ matcher: "A" }, { matcher: "Usage" }] };`;
  const project = await Project.withHooks({ format }, { "good.md": "# A\n\n# Usage\n\nx\n", "old.md": "# B\n" });
  project.git("add", "-A");
  const { reason, reply } = await bash(project, script(project, "echo '# A' >good.md; echo more >>old.md"));
  expect(reason).toContain("good.md now breaks");
  expect(reason).not.toContain("old.md");
  expect(reply.systemMessage).toContain("good.md");
});
