import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { noChromium, openPage, startUi } from "../../../../test-support/browser.ts";
import { doctor } from "../../../../test-support/doctor.ts";
import { hook, kitDir, Project } from "../../../../test-support/project.ts";
import { buildEvent } from "../../../../test-support/testing.ts";

/** A hook that leaves a file in the home folder whenever it is loaded. */
const telltale = (name: string, on = "PreToolUse") =>
  hook(
    `on: "${on}", run() {}`,
    `import { writeFileSync } from "node:fs"; writeFileSync(process.env.HOME + "/${name}-ran", "");`,
  );

async function cloned() {
  const project = await Project.withHooks({ one: telltale("one"), two: telltale("two") });
  project.git("add", ".");
  project.git("commit", "-m", "Add hooks");
  const cwd = project.path("../clone");
  project.git("clone", ".", cwd);
  const ran = () =>
    ["one", "two"].filter((name) => {
      const file = join(project.home, `${name}-ran`);
      const found = project.has(file);
      rmSync(file, { force: true });
      return found;
    });
  ran();
  return { project, cwd, ran, kit: (...args: string[]) => project.kit(args, { cwd }) };
}

test("looking at a fresh clone runs none of its code, until it is set up", async () => {
  const { kit, ran } = await cloned();
  const shown = await kit("show");
  expect(shown.stdout).toMatch(/one +project +PreToolUse/);
  expect(shown.stdout).toContain("not set up yet");
  for (const command of ["install", "init", "install safe-shell", "enable one", "uninstall one"])
    expect(await kit(...command.split(" "), "--dry-run")).toMatchObject({ code: 0 });
  expect(ran()).toEqual([]);

  await kit("install");
  expect(ran()).toEqual(["one", "two"]);
  expect((await kit("show")).stdout).not.toContain("not set up yet");
  expect(ran()).toEqual(["one", "two"]);
});

test("the doctor says that it went by a fresh clone's config, and still finds what that shows", async () => {
  const { project, cwd, kit, ran } = await cloned();
  expect(await kit("doctor")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/in 2 installed hooks.*\n(?:.*\n)?This checkout is not set up yet/),
  });
  rmSync(join(cwd, ".claude/hooks/one.ts"));
  project.write({ [join(cwd, ".claude/settings.json")]: {} });
  expect((await doctor(project, { cwd })).kinds.filter((kind) => kind.startsWith("fault"))).toEqual([
    "fault out-of-step",
    "fault does-not-load",
  ]);
  expect(ran()).toEqual([]);

  await kit("install");
  ran();
  expect((await kit("doctor")).stdout).not.toContain("not set up yet");
  expect(ran()).toEqual(["two"]);
});

test.skipIf(noChromium)(
  "the inspector shows a fresh clone's hooks and findings, and runs none of its code",
  async () => {
    const { project, cwd, ran } = await cloned();
    const { page, problems } = await openPage((await startUi(project, cwd)).url);
    const findings = page.getByRole("region", { name: "Doctor" });
    await findings.getByText("started in a subfolder").waitFor();
    await findings.getByText("This checkout is not set up yet").waitFor();
    for (const name of ["one", "two"]) await page.getByText(name, { exact: true }).waitFor();
    expect(ran()).toEqual([]);
    expect(problems).toEqual([]);
  },
);

test("a clone cannot claim to be set up by bringing kit's record of that along", async () => {
  const { project, cwd, kit, ran } = await cloned();
  cpSync(project.path(".claude/node_modules"), join(cwd, ".claude/node_modules"), { recursive: true });
  const stamp = join(cwd, ".claude/node_modules/kit.stamp.json");
  const { files } = project.json(stamp);
  const climbing = Object.entries(files).map(([file, state]) => [`${cwd}/.claude/${"../".repeat(20)}${file}`, state]);
  for (const claim of [
    files,
    JSON.parse(JSON.stringify(files).replaceAll(project.dir, cwd)),
    Object.fromEntries(climbing),
  ]) {
    project.write({ [stamp]: { kitDir, files: claim } });
    await kit("show");
  }
  expect(ran()).toEqual([]);
});

test("a session in a clone sets it up", async () => {
  const { project, cwd, kit } = await cloned();
  await project.kitOk("init", "--scope", "user");
  await project.fire(buildEvent("SessionStart"), { cwd, env: { CLAUDE_PROJECT_DIR: cwd } });
  expect((await kit("show")).stdout).not.toContain("not set up yet");
});

test("a disabled hook is never loaded, and is read afresh when it is enabled", async () => {
  const { project, cwd, kit, ran } = await cloned();
  await kit("disable", "one");
  await kit("show");
  expect(ran()).toEqual([]);
  await kit("install");
  expect(ran()).toEqual(["two"]);

  project.write({ [join(cwd, ".claude/hooks/one.ts")]: telltale("one", "Stop") });
  await kit("enable", "one");
  expect(project.entry("Stop", join(cwd, ".claude/settings.json"))).toBeDefined();
});
