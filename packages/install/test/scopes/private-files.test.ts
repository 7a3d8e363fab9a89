import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { bashGuard, Project } from "../../../../test-support/project.ts";
import { bashEvent, buildEvent } from "../../../../test-support/testing.ts";

const LOCAL = { settings: ".claude/settings.local.json" };
const denies = (word: string) => bashGuard(`if (command.includes("${word}")) return deny("No ${word}.");`);
const bash = (command: string) => ({ tool: "Bash", input: { command } });

describe("on a branch from before kit", () => {
  async function switched(prefix = ".") {
    const project = new Project({ [`${prefix}/README.md`]: "" });
    project.git("add", "-A");
    project.git("commit", "-m", "Before kit");
    project.git("branch", "before-kit");
    project.write({
      [`${prefix}/.claude/settings.local.json`]: { env: { TOKEN: "private" } },
      [`${prefix}/.claude/hooks/shared.ts`]: denies("shared"),
      [`${prefix}/.claude/hooks/mine.local.ts`]: denies("mine"),
    });
    await project.kit(["init"], { cwd: prefix });
    await project.kit(["install", ".claude/hooks/shared.ts"], { cwd: prefix });
    const local = ["install", ".claude/hooks/mine.local.ts", "--scope", "local", "--options", '{"token":"private"}'];
    await project.kit(local, { cwd: prefix });
    project.git("add", "-A");
    project.git("commit", "-m", "Add kit");
    project.git("switch", "before-kit");
    return project;
  }
  const staged = (project: Project) => project.git("add", "-A") + project.git("diff", "--cached", "--name-only");

  test("private files stay ignored, calls work and a local hook still guards", async () => {
    const project = await switched();
    expect(project.has(".claude/settings.local.json.kit-backup")).toBe(true);
    expect(staged(project)).toBe("");
    expect(await project.fire(bashEvent("echo shared"), LOCAL)).toMatchObject({ code: 0, stdout: "" });

    const run = await project.claude({ script: [bash("echo mine"), bash("echo shared")] });
    expect(run.toolResults.map(({ text }) => text)).toEqual([expect.stringContaining("No mine."), "shared"]);
    expect(staged(project)).toBe("");

    project.git("switch", "main");
    await project.fire(buildEvent("SessionStart"), LOCAL);
    expect(project.git("status", "--porcelain")).toBe("");
    expect((await project.fire(bashEvent("echo shared"), LOCAL)).decision).toBe("deny");
  });

  test("a config that only switches hooks off holds nothing", async () => {
    const project = await switched();
    project.write({ ".claude/kit.local.json": { version: 1, hooks: [{ name: "shared", enabled: false }] } });
    expect(await project.fire(bashEvent("echo shared"), LOCAL)).toMatchObject({ code: 0, stdout: "" });
  });
});

describe("kit writes through no link", () => {
  function linked(project: Project, name: string, target: string) {
    mkdirSync(dirname(project.path(name)), { recursive: true });
    rmSync(project.path(name), { force: true, recursive: true });
    symlinkSync(project.path(target), project.path(name));
  }

  test.each([
    ".claude/kit/project.sh",
    ".claude/kit/.gitattributes",
    ".claude/.gitignore",
    ".claude/node_modules/kit.schema.json",
    ".claude/node_modules/kit.stamp.json",
  ])("in the place of %s", async (name) => {
    const project = new Project({ "../home/notes.txt": "my notes" });
    linked(project, name, "../home/notes.txt");
    const { code, stderr } = await project.kit(["init"]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(`${name} is a link`)]);
    expect(project.read("../home/notes.txt")).toBe("my notes");
    expect(project.has(".claude/kit.json")).toBe(false);
  });

  test.each([".claude/kit", ".claude/node_modules", ".claude/node_modules/@kit", ".claude/hooks", ".claude", ".codex"])(
    "that a clone has in the place of the folder %s",
    async (name) => {
      const project = new Project({ "../home/docs/notes.txt": "my notes" });
      linked(project, name, "../home/docs");
      project.git("add", "-f", name);
      expect((await project.kit(["init", "--client", "all"])).stderr).toContain(`${name} is a link`);
      expect(readdirSync(project.path("../home/docs"))).toEqual(["notes.txt"]);
    },
  );

  test("but follows a person's own link to their settings", async () => {
    const project = new Project({ "../home/settings.json": {} });
    linked(project, ".claude/settings.json", "../home/settings.json");
    project.git("add", ".claude/settings.json");
    expect((await project.kit(["init"])).code).toBe(1);
    expect(project.json("../home/settings.json")).toEqual({});

    project.git("rm", "--cached", ".claude/settings.json");
    await project.kitOk("init");
    expect(project.json("../home/settings.json")).toHaveProperty("hooks.SessionStart");
  });

  test("in the place of the list of running subagents", async () => {
    const project = new Project({ "../home/data.json": { mine: true } });
    await project.kitOk("init");
    linked(project, ".claude/state/active-subagents.json", "../home/data.json");
    await project.fire(buildEvent("SubagentStart", { cwd: project.dir, agent_id: "a1" }));
    expect(project.json("../home/data.json")).toEqual({ mine: true });
    expect(project.json(".claude/state/active-subagents.json")).toHaveProperty("a1");
  });
});
