import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoDir } from "../../test-support/packages.ts";
import { bashGuard, Project } from "../../test-support/project.ts";
import { lacksWindowsGit, lacksWine, WindowsMachine } from "../../test-support/wine/machine.ts";

const files = {
  "tools/hooks/guard.ts": bashGuard(`console.log("noise"); if (command.includes("publish")) return deny("Not today");`),
  "src/index.js": "",
};

function committed(project: Project) {
  project.git("add", ".");
  const names = project.git("ls-files").trim().split("\n");
  return Object.fromEntries(names.map((name) => [name, project.read(name)]));
}

test.skipIf(lacksWine())("kit's commands set a project up on Windows as on Linux", { timeout: 900_000 }, async () => {
  const [project, onLinux] = [new Project(files), new Project(files)];
  const windows = await WindowsMachine.start(project);
  await windows.installKit();

  // By the script that npm puts on PATH.
  expect(await windows.exec("cmd.exe", ["/c", "kit", "init", "--client", "all"])).toMatchObject({ code: 0 });
  const install = ["install", String.raw`..\tools\hooks\guard.ts`, "protect-files", "safe-shell"];
  expect(await windows.kit(install, { cwd: "src" })).toMatchObject({ code: 0 });
  await onLinux.kitOk("init", "--client", "all");
  await onLinux.kitOk("install", "tools/hooks/guard.ts", "protect-files", "safe-shell");
  expect.soft(committed(project)).toEqual(committed(onLinux));

  expect.soft((await windows.kit(["try", "--bash", "npm publish"])).stdout).toContain("Not today");
  const tried = await windows.kit(["try", "--write", String.raw`..\.ENV`, "--json"], { cwd: "src" });
  expect.soft(JSON.stringify(JSON.parse(tried.stdout))).toMatch(/"deny".*protect-files|protect-files.*"deny"/);

  await windows.kitOk("install", "safe-shell", "--scope", "user");
  const { findings } = JSON.parse((await windows.kit(["doctor", "--json"])).stdout);
  expect.soft(findings).toMatchObject([{ problem: expect.stringContaining("codex is not on PATH") }]);

  expect.soft(await windows.kit(["resident", "on"])).toMatchObject({ stderr: expect.stringContaining("Windows") });

  await windows.kitOk("uninstall", "--all");
  await onLinux.kitOk("uninstall", "--all");
  expect(committed(project)).toEqual(committed(onLinux));
});

test.skipIf(lacksWindowsGit())("the workflow's script passes, with kit undo", { timeout: 900_000 }, async () => {
  const project = new Project();
  cpSync(join(repoDir, "scripts/smoke.mjs"), project.path("smoke.mjs"));
  const windows = await WindowsMachine.start(project);
  await windows.installKit();
  const { stdout, stderr } = await windows.exec("node.exe", ["smoke.mjs", "pwsh.exe"]);
  expect({ stdout, stderr }).toMatchObject({ stdout: "kit works on win32.\n" });
});
