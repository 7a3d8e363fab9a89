import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { ClaudeAgentSDKClient, type PresetName, type PresetOverrides, Session } from "../src/index.ts";
import { read, resultsOf, rig, write } from "./rig.ts";

const rules = (deny: string[], ask: string[] = []) => ({
  permissions: { deny: deny.map((path) => `Read(${path})`), ask: ask.map((path) => `Read(${path})`) },
});

/** Files in the working folder, named after the rule that is about them. */
const REFUSED = [
  "user-deny",
  "user-ask",
  "root-deny",
  "root-anchored",
  "root-ask",
  "project-deny",
  "project-ask",
  "local-deny",
  "local-ask",
  "a.key",
  "project-excepted-by-local",
  "user-excepted-by-project",
];
const READ = ["open", "user-anchored", "root-project", "sample.key"];

function settingsAround(where: string) {
  return {
    "home/.claude/settings.json": rules(["user-deny", "/user-anchored", "user-excepted-by-project"], ["user-ask"]),
    "project/.claude/settings.json": rules(["root-project"]),
    "project/.claude/settings.local.json": rules(["root-deny", "/root-anchored"], ["root-ask"]),
    [`${where}/.claude/settings.json`]: rules(
      ["/project-deny", "project-excepted-by-local", "*.key", "!sample.key", "!user-excepted-by-project"],
      ["/project-ask"],
    ),
    [`${where}/.claude/settings.local.json`]: rules(["/local-deny", "!project-excepted-by-local"], ["local-ask"]),
    ...Object.fromEntries([...REFUSED, ...READ].map((name) => [`${where}/${name}`, "text"])),
  };
}

function git(cwd: string, ...args: string[]) {
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  execFileSync("git", [...author, ...args], { cwd, stdio: "pipe" });
}

/** The files that a session, started in `where`, was not let read. */
async function refusedIn(where: string, preset: PresetName | "plain", overrides: (root: string) => PresetOverrides) {
  const names = [...REFUSED, ...READ];
  const { root, env, open } = await rig(
    (at) => [names.map((name) => read(`${at}/${where}/${name}`))],
    () => settingsAround(where),
  );
  git(`${root}/project`, "init");
  if (where.startsWith("worktree/")) {
    git(`${root}/project`, "commit", "--allow-empty", "-m", "Start");
    // git adds a worktree only in an empty folder, so an existing one is made a worktree by its `.git` file.
    git(`${root}/project`, "worktree", "add", "../new");
    renameSync(`${root}/new/.git`, `${root}/worktree/.git`);
    git(`${root}/worktree`, "worktree", "repair");
  }
  const cwd = `${root}/${where}`;
  const session =
    preset === "plain"
      ? new Session(new ClaudeAgentSDKClient({ cwd, env, permissionMode: "default" }))
      : open(preset, { cwd, ...overrides(root) });
  onTestFinished(() => session.close());
  await session.send("Go.");
  const results = resultsOf(session);
  expect(results).toHaveLength(names.length);
  return names.filter((_, index) => results[index]!.isError);
}

test.each<[string, PresetName | "plain", PresetOverrides?]>([
  ["project/sub", "plain"],
  ["project/sub", "question"],
  ["project/sub", "development"],
  ["project/sub", "production", { settingSources: ["project"] }],
  ["project/sub", "minimal", { settingSources: [] }],
  ["worktree/sub", "plain"],
  ["worktree/sub", "question"],
])(
  "in %s, %s refuses what a deny or ask rule of any file covers, and no more (%j)",
  async (where, preset, overrides = {}) => {
    expect(await refusedIn(where, preset, () => overrides)).toEqual(REFUSED);
  },
);

test.each(["plain", "question"])(
  "%s takes no rules from the root of a checkout that is the home folder",
  async (kind) => {
    const { home, env, open } = await rig(
      (at) => [read(`${at}/home/notes/a.txt`)],
      () => ({ "home/.claude/settings.local.json": rules(["a.txt"]), "home/notes/a.txt": "text" }),
    );
    git(home, "init");
    const cwd = `${home}/notes`;
    const session = kind === "plain" ? new Session(new ClaudeAgentSDKClient({ cwd, env })) : open("question", { cwd });
    onTestFinished(() => session.close());
    await session.send("Go.");
    expect(resultsOf(session).map(({ isError }) => isError)).toEqual([false]);
  },
);

test("an ask rule on edits, in a file that is left out, goes to canUseTool", async () => {
  const { open, cwd } = await rig(
    (at) => [write(`${at}/project/free`), write(`${at}/project/asked`)],
    () => ({ "project/.claude/settings.json": { permissions: { ask: ["Edit(/asked)"] } } }),
  );
  const asked: unknown[] = [];
  const session = open("minimal", {
    settingSources: [],
    async canUseTool(_, input) {
      asked.push(input.file_path);
      return { behavior: "deny", message: "No." };
    },
  });
  await session.send("Go.");
  expect(asked).toEqual([`${cwd}/asked`]);
  expect(resultsOf(session).map(({ isError }) => isError)).toEqual([false, true]);
});

test("a file at the root whose ask rules would be lost stops a send from a subfolder", async () => {
  const { open, cwd } = await rig([], () => ({
    "project/.claude/settings.local.json": '{"permissions":{"ask":["Read(x)"]},}',
    "project/sub/x": "text",
  }));
  git(cwd, "init");
  const { error } = await open("question", { cwd: `${cwd}/sub` }).send("Go.");
  expect(error).toContain(`${cwd}/.claude/settings.local.json is not valid`);
});

test("with projectConfigRoot, the rules are that folder's, whether or not the client loads them", async () => {
  const refused = async (settingSources: PresetOverrides["settingSources"]) =>
    refusedIn("project/sub", "minimal", (root) => ({ projectConfigRoot: `${root}/project`, settingSources }));
  const loaded = await refused(["user", "project", "local"]);
  expect(loaded).toEqual(expect.arrayContaining(["root-project", "root-deny"]));
  expect(await refused([])).toEqual(loaded);
});
