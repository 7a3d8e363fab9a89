import { cpSync } from "node:fs";
import { SETTINGS } from "@kit/clients/settings";
import { expect, test } from "vitest";
import { bashGuard, Project } from "../../test-support/project.ts";
import { lacksWine, WindowsMachine } from "../../test-support/wine/machine.ts";

test.skipIf(lacksWine())("a shim reaches a vendored engine on Windows", { timeout: 300_000 }, async () => {
  const { client, projectFiles } = SETTINGS.find(({ glue }) => glue)!;
  const project = await Project.withHooks({
    guard: bashGuard(
      `console.log("noise");
      if (command === "spin") return new Promise((done) => setTimeout(done, 1)).then(() => { for (;;); });
      return deny("Pas ça ✋");`,
      "timeout: 5",
    ),
  });
  await project.kitOk("init", "--client", client.name);
  await project.kitOk("vendor");
  cpSync(`${import.meta.dirname}/../../test-support/fixtures`, project.path("fixtures"), { recursive: true });
  const windows = await WindowsMachine.start(project);
  for (const [command, reason] of Object.entries({ ls: "Pas ça ✋", spin: "spun or blocked" })) {
    const stdin = { session_id: "s1", tool_name: "Bash", tool_input: { command } };
    const run = await windows.exec("node.exe", ["fixtures/shim-driver.mjs", ...projectFiles, "PreToolUse"], { stdin });
    expect.soft(run).toMatchObject({ code: 0, stdout: expect.stringContaining(reason) });
  }
});
