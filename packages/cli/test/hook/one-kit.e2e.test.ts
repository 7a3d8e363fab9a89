import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { bashEvent, buildEvent } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { doctor, guarded } from "../../../../test-support/doctor.ts";
import { commitAll, copyKit, LATER } from "../../../../test-support/other-kit.ts";
import { bashGuard, Project } from "../../../../test-support/project.ts";

const RECORD = ".claude/kit/version.json";
const LAUNCHER = ".claude/kit/project.sh";
const OLDER = "is older than the kit that wrote the project's files";

const start = async (project: Project) =>
  (await project.fire(buildEvent("SessionStart", { cwd: project.dir }))).reply?.systemMessage;
const call = (project: Project, command = "ls") => project.fire(bashEvent(command, { cwd: project.dir }));

/** A project whose committed files are as a newer kit might leave them. */
async function writtenByNewer(build: object = { version: LATER }, fields: object = {}) {
  const project = await Project.withHooks({ guard: bashGuard('if (command === "bad") return deny("No.");') });
  await project.kitOk("install", "safe-shell");
  const config = project.json(".claude/kit.json");
  config.hooks[1].declares[0].tools.push("FutureShell");
  Object.assign(config.hooks[1], fields);
  project.write({
    [RECORD]: { ...project.json(RECORD), ...build },
    [LAUNCHER]: `# Newer.\n${project.read(LAUNCHER)}`,
    ".claude/kit.json": config,
  });
  commitAll(project);
  return project;
}

describe("an older kit", () => {
  test.for([{ version: LATER }, { built: "2999-01-01T00:00:00Z" }])(
    "guards, says so at each session's start, and rewrites nothing: %o",
    async (build) => {
      const project = await writtenByNewer(build);
      expect(await start(project)).toContain(OLDER);
      expect(await start(project)).toContain(OLDER);
      expect(await call(project)).toMatchObject({ code: 0, stdout: "" });
      expect(await call(project, "bad")).toMatchObject({ decision: "deny" });
      expect(await project.kitOk("install")).toContain(OLDER);
      expect(project.git("status", "--porcelain")).toBe("");
    },
  );

  test("refuses every command that would change a committed file, and does the local ones", async () => {
    const project = await writtenByNewer();
    const server = join(import.meta.dirname, "../../../../test-support/fixtures/notes-server.mjs");
    project.write({ ".mcp.json": { mcpServers: { notes: { command: "node", args: [server] } } } });
    commitAll(project);
    for (const line of [
      "install protect-files",
      "install safe-shell --copy",
      "uninstall guard",
      "uninstall --all",
      "disable guard --scope project",
      "init --client codex",
      "init --client codex --scope local",
      "gen-mcp-types --server notes",
    ]) {
      const { code, stderr } = await project.kit(line.split(" "));
      expect({ line, code, said: stderr.split(OLDER).length - 1 }).toEqual({ line, code: 1, said: 1 });
    }
    await project.kitOk("disable", "guard");
    expect((await call(project, "bad")).decision).toBeUndefined();
    await project.kitOk("install", "protect-files", "--scope", "local");
    expect(await project.kitOk("install", "safe-shell", "--scope", "user")).not.toContain(OLDER);
    expect((await project.kit(["show"])).stderr).toContain(OLDER);
    expect(await doctor(project)).toMatchObject({ code: 0, kinds: ["warning kit-version"] });
    expect(project.git("status", "--porcelain")).toBe("");
  });

  test.for(
    Object.entries({
      template: { template: "future" },
      key: { future: true },
    }),
  )("holds calls with the cure for a %s that it lacks", async ([, fields]) => {
    const project = await writtenByNewer(undefined, fields);
    expect(await call(project)).toMatchObject({ decision: "ask", reason: expect.stringContaining("Upgrade the kit") });
    expect(await call(project, "bad")).toMatchObject({ decision: "deny" });
    expect((await doctor(project)).kinds).toContain("warning kit-version");
  });

  test("tells of an edit that it cannot record", async () => {
    const project = await writtenByNewer();
    await start(project);
    project.write({
      ".claude/hooks/guard.ts": project.read(".claude/hooks/guard.ts").replace('"Bash"', '"Bash", "Read"'),
    });
    expect((await call(project)).reply.systemMessage).toContain('"guard" now declares something else');
    expect((await call(project)).stdout).toBe("");
    expect((await doctor(project)).kinds).toContain("fault out-of-step");
    expect(project.git("status", "--porcelain")).toBe(" M .claude/hooks/guard.ts\n");
  });
});

test("a newer kit records itself only when it writes, and mends what a kit from before the record undid", async () => {
  const project = await guarded();
  const [own, launcher] = [project.json(RECORD), project.read(LAUNCHER)];
  project.write({ [RECORD]: `\uFEFF{\r\n"version": "0.0.1"\r\n}\r\n` });
  await project.kitOk("install", "safe-shell", "--scope", "local");
  expect(project.json(RECORD)).toEqual({ version: "0.0.1" });

  project.write({ [LAUNCHER]: `# Older.\n${launcher}` });
  expect(await start(project)).toContain("re-synced");
  expect([project.json(RECORD), project.read(LAUNCHER)]).toEqual([own, launcher]);
});

test("a record with a merge conflict stops writing, but not guarding", async () => {
  const project = await guarded();
  project.write({ [RECORD]: `<<<<<<< HEAD\n${project.read(RECORD)}` });
  expect((await project.kit(["install"])).stderr).toMatch(/^kit: .*version\.json does not name a version.*\n$/);
  expect(await call(project)).toMatchObject({ decision: "deny" });
  expect((await doctor(project)).kinds).toContain("fault config");
});

describe("kit on PATH", () => {
  const PLACE = "node_modules/@kit/cli";

  /** A kit that only says that it ran. */
  function plant(project: Project, folder: string) {
    project.write({
      [`${folder}/package.json`]: { name: "@kit/cli", version: LATER },
      [`${folder}/dist/hook.cjs`]: "",
      [`${folder}/dist/bin.js`]: 'console.log("the project\'s", process.argv.slice(2).join(" "));',
    });
  }
  function link(project: Project, path: string, target: string) {
    mkdirSync(dirname(project.path(path)), { recursive: true });
    symlinkSync(project.path(target), project.path(path));
  }
  const handsOver = async (project: Project, args = ["--version"], options = {}) =>
    (await project.spawnKit(args, options)).stdout.includes("the project's");

  test("hands over to a whole kit in node_modules, from a subfolder and a worktree, but not for the user's scope", async () => {
    const project = new Project({ ".gitignore": "node_modules\n", "sub/a.txt": "" });
    commitAll(project);
    project.git("worktree", "add", "--quiet", "../other");
    copyKit(project.path(PLACE), { version: LATER });
    for (const cwd of ["sub", "../other"]) await project.spawnKit(["init"], { cwd });
    expect([project.json(RECORD).version, project.json(`../other/${RECORD}`).version]).toEqual([LATER, LATER]);

    plant(project, PLACE);
    expect(await handsOver(project, ["install", "--scope", "user"])).toBe(false);
    expect(await handsOver(project, ["install", "--scope=user"])).toBe(false);
    expect(await handsOver(project, ["--version"], { env: { KIT_NO_HAND_OVER: "1" } })).toBe(false);
  });

  test.for(["node_modules/.pnpm/kit/node_modules/@kit/cli", "../elsewhere"])("follows a link to %s", async (folder) => {
    const project = new Project();
    plant(project, folder);
    link(project, PLACE, folder);
    expect(await handsOver(project)).toBe(true);
  });

  const FROM_THE_CLONE: Record<string, (project: Project) => void> = {
    "tracked files"(project) {
      plant(project, PLACE);
      commitAll(project);
    },
    "a kit beside a tracked package"(project) {
      project.write({ "node_modules/citty/index.js": "" });
      commitAll(project);
      plant(project, PLACE);
    },
    "a tracked link"(project) {
      plant(project, "../elsewhere/@kit/cli");
      link(project, "node_modules", "../elsewhere");
      commitAll(project);
    },
    "a workspace"(project) {
      plant(project, "packages/cli");
      link(project, PLACE, "packages/cli");
    },
    "a link to a tracked link"(project) {
      plant(project, "../elsewhere");
      link(project, "tools", "../elsewhere");
      commitAll(project);
      link(project, PLACE, "tools");
    },
    "a folder with no git"(project) {
      plant(project, PLACE);
      rmSync(project.path(".git"), { recursive: true });
    },
  };

  test.for(Object.entries(FROM_THE_CLONE))("never runs %s", async ([, arrange]) => {
    const project = new Project();
    arrange(project);
    expect(await project.spawnKit(["--version"])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d/) });
  });
});
