// A project that the last release set up, under today's kit. scripts/record-release.mjs makes the recording.
import { rmSync } from "node:fs";
import { bashEvent, buildEvent, codexBashEvent, patchOf } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { CodexProject } from "../test-support/codex.ts";
import { doctor, withClients } from "../test-support/doctor.ts";
import { repoDir } from "../test-support/packages.ts";
import { restore } from "./support/recording.ts";

const CODEX_ENTRIES = [".codex/hooks.json", "../home/.codex/hooks.json"];

/** Codex's trust does not depend on `commandWindows`, which is all that kit may add. */
const codexEntries = (project: CodexProject) =>
  CODEX_ENTRIES.map((file) => project.read(file).replaceAll(/^ *"commandWindows": .*\n/gm, ""));

const bash = (command: string) => ({ tool: "Bash", input: { command } });
const containing = (text: string) => expect.stringContaining(text);
const refusal = (reason: string) => ({ isError: true, text: containing(reason) });

/** For each form of hook that works on both clients, a command and why it is refused. */
const REFUSED = {
  "echo publish": "Releases go through CI",
  "echo tag": "CI makes the tags",
  "echo deploy": "No deploys from here",
  "echo local": "Not in this checkout",
  "echo user": "Not in any project",
  "echo x > migrations/2.sql": "migrations/2.sql",
};
const REFUSED_ON_CLAUDE_CODE = {
  ...REFUSED,
  "echo audit": "The audit objects",
  "echo plain": "The function objects",
  "echo by hand": "The script objects",
};

const UNTOUCHED = "as the release left it";
const STAGES: Record<string, (project: CodexProject) => Promise<unknown>> = {
  [UNTOUCHED]: async () => {},
  // Any change to a watched file has the next session re-sync, as does a kit with another package.json.
  "once a session has re-synced it": async (project) => {
    for (const config of [".claude/kit.json", "../home/.claude/kit.json"])
      project.write({ [config]: project.read(config) });
    const start = buildEvent("SessionStart", { cwd: project.dir });
    await project.fire(start);
    await project.fire(start, { settings: "../home/.claude/settings.json" });
  },
  "after kit install": async (project) => {
    await project.kitOk("install");
    await project.kitOk("install", "--scope", "user");
  },
};

function released() {
  const project = new CodexProject({ "migrations/1.sql": "", "sub/a.txt": "" });
  const recording = restore({ root: project.root, clone: repoDir });
  project.git("add", "--all");
  project.git("commit", "--quiet", "--message", "Add kit");
  return { project, recording };
}

describe.each(Object.entries(STAGES))("%s", (stage, reach) => {
  async function upgraded() {
    const { project, recording } = released();
    const entries = CODEX_ENTRIES.map((file) => project.read(file));
    await reach(project);
    return { project, recording, entries };
  }

  test("every form of hook holds in Claude Code, and remembers what it stored", async () => {
    const { project, recording } = await upgraded();
    const notes = (content: string) => ({ tool: "Write", input: { file_path: project.path("NOTES.md"), content } });
    const run = await project.claude({
      args: ["--session-id", recording.session, "--allowedTools", "Bash,Write"],
      script: [
        ...Object.keys(REFUSED_ON_CLAUDE_CODE).map(bash),
        bash("echo count"),
        notes("# Other"),
        notes("# Notes"),
        bash("echo fine"),
      ],
    });
    expect(run.toolResults).toMatchObject([
      ...Object.values(REFUSED_ON_CLAUDE_CODE).map(refusal),
      refusal("That is call 2 of 1"),
      refusal('The heading "Notes" is missing'),
      { isError: false },
      { isError: false, text: "fine" },
    ]);
    expect(run.modelSaw).toContain("The release branch is frozen.");
    expect(project.has("migrations/2.sql")).toBe(false);
  });

  test("the guards hold in Claude Code started in a subfolder", async () => {
    const { project } = await upgraded();
    const script = ["echo publish", "echo local", "echo fine"].map(bash);
    const { toolResults } = await project.claude({ cwd: "sub", args: ["--allowedTools", "Bash"], script });
    expect(toolResults).toMatchObject([
      refusal(REFUSED["echo publish"]),
      refusal(REFUSED["echo local"]),
      { isError: false },
    ]);
  });

  test("the guards hold in Codex on the approvals that it has, and its entries stay trusted", async () => {
    const { project, entries } = await upgraded();
    const run = await project.codex({
      trust: false,
      script: [
        ...Object.keys(REFUSED).map(bash),
        { tool: "apply_patch", input: { command: patchOf({ "NOTES.md": "# Other" }) } },
        bash("echo fine"),
      ],
    });
    expect(run.toolResults).toMatchObject([
      ...Object.values(REFUSED).map(refusal),
      refusal('The heading "Notes" is missing'),
      { isError: false, text: "fine" },
    ]);
    expect(run.modelSaw).toContain("The release branch is frozen.");

    expect(codexEntries(project)).toEqual(entries);
    expect(project.read(CODEX_ENTRIES[0]!)).toContain("commandWindows");
    const [listing] = await project.listHooks();
    expect(new Set(listing!.hooks.map(({ trustStatus }) => trustStatus))).toEqual(new Set(["trusted"]));
  });

  test("the copy of safe-shell still stops what it stopped", async () => {
    const { project } = await upgraded();
    const fields = { cwd: project.dir };
    expect(await project.fire(bashEvent("rm -rf ~", fields))).toMatchObject({ decision: "deny" });
    expect(await project.fire(codexBashEvent("rm -rf ~", fields), { settings: CODEX_ENTRIES[0] })).toMatchObject({
      decision: "deny",
    });
  });

  test("kit logs and kit show tell what the release told, and the doctor asks for kit install at most", async () => {
    const { project, recording } = await upgraded();
    const { logs, show } = recording.printed;
    expect(logs).toContainEqual(expect.objectContaining({ summary: "echo publish", verdict: "deny" }));
    expect(JSON.parse(await project.kitOk("logs", "--json", "-n", "100"))).toEqual(expect.arrayContaining(logs));
    expect(await project.kitOk("logs", "--hook", "no-publish", "--verdict", "deny")).toContain(
      "Releases go through CI.",
    );

    const listed = ({ hooks }: typeof show) =>
      hooks.map(({ name, scope, enabled, options }) => ({ name, scope, enabled, options }));
    expect(listed(JSON.parse(await project.kitOk("show", "--json")))).toEqual(listed(show));

    const { findings } = await doctor(project, withClients(project));
    const expected = stage === UNTOUCHED ? ["warning out-of-step"] : [];
    expect(new Set(findings.map(({ severity, code }) => `${severity} ${code}`))).toEqual(new Set(expected));
    for (const { cure } of findings) expect(cure).toContain("Run: kit install");
  });
});

test("the release's entries guard with today's launchers, and today's take their place and guard with the release's", async () => {
  const { project } = released();
  const files = [".claude/settings.json", ".claude/settings.local.json", "../home/.claude/settings.json"];
  const before = files.map((file) => project.entry("PreToolUse", file)!.hooks[0]!.command);
  const fire = (command: string, line: string) =>
    project.exec("/bin/sh", ["-c", command], {
      stdin: bashEvent(line, { cwd: project.dir }),
      env: { CLAUDE_PROJECT_DIR: project.path("sub") },
    });
  expect(await project.kitOk("install")).not.toContain("until you approve");
  await project.kitOk("install", "--scope", "user");
  expect((await fire(before[0]!, "echo publish")).stdout).toContain(REFUSED["echo publish"]);
  expect((await fire(before[2]!, "echo user")).stdout).toContain(REFUSED["echo user"]);
  for (const [index, file] of files.entries()) {
    expect(project.read(file)).not.toContain(JSON.stringify(before[index]));
    expect(project.entry("PreToolUse", file)!.hooks[0]!.command).toContain("ps1");
  }

  // Local settings keep today's entries when an older branch is checked out.
  project.git("checkout", "--", ".");
  const today = project.entry("PreToolUse", files[1])!.hooks[0]!.command;
  expect((await fire(today, "echo publish")).stdout).toContain(REFUSED["echo publish"]);
});

test("a hook that was edited since the release compiled it runs as it is now", async () => {
  const { project } = released();
  const file = ".claude/hooks/no-publish.ts";
  project.write({ [file]: project.read(file).replace("through CI", "by post") });
  expect((await project.fire(bashEvent("echo publish", { cwd: project.dir }))).reason).toContain(
    "Releases go by post.",
  );
});

test("a teammate's fresh clone is guarded by the committed files alone", async () => {
  const { project } = released();
  project.git("clean", "-xdff");
  for (const folder of ["cache", "logs", "state"])
    rmSync(project.path(`../home/.claude/kit/${folder}`), { recursive: true });
  const { toolResults } = await project.claude({ args: ["--allowedTools", "Bash"], script: [bash("echo publish")] });
  expect(toolResults).toMatchObject([refusal(REFUSED["echo publish"])]);
});

test("kit install leaves the user's own files alone, adds nothing private to git, and has no more to do after", async () => {
  const { project } = released();
  await project.kitOk("install");
  project.git("add", "--all");
  const staged = project.git("diff", "--cached", "--name-only").trim().split("\n");
  expect(staged.filter((file) => /hooks\/|local|backup|node_modules|spare/.test(file))).toEqual([]);
  expect(project.read(".claude/settings.json")).toContain("by-hand.mjs");

  await project.kitOk("install");
  expect(project.git("diff", "--name-only")).toBe("");
});
