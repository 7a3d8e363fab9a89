import { chmodSync } from "node:fs";
import { runGemini, runOpenCode, runPi } from "@kit/testing";
import { expect, test } from "vitest";
import { noChromium, openPage, startUi } from "../test-support/browser.ts";
import { bashGuard, lacksClient, Project, tool } from "../test-support/project.ts";

const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 90_000 });
const bash = (command: string) => ({ tool: "Bash", input: { command } });

test.skipIf(noChromium || ["gemini", "opencode", "pi"].some(lacksClient))(
  "it shows sessions of Gemini CLI, OpenCode and pi, follows OpenCode's without a start at each poll, and tells of a failure",
  { timeout: 600_000 },
  async () => {
    const project = await Project.withHooks(
      { "no-publish": bashGuard('if (command.includes("publish")) return deny("Not from here.");') },
      { ".claude/kit.json": { version: 1, clients: ["gemini", "opencode", "pi"], hooks: [] } },
    );
    project.git("commit", "--allow-empty", "--message", "Start");
    const script = [bash("echo publish")];
    const options = { cwd: project.dir, home: project.home, env: { ...project.env }, script, timeoutMs: 120_000 };
    const opencodeBin = tool("opencode");
    await runGemini({ ...options, geminiBin: tool("gemini"), args: ["--yolo"] });
    await runPi({ ...options, piBin: tool("pi") });
    await runOpenCode({ ...options, opencodeBin });

    const wrapper = `#!/bin/sh
      echo "$1" >> "$HOME/started"
      if [ -e "$HOME/broken" ]; then echo "out of <b>cheese</b>" >&2; exit 1; fi
      exec "${opencodeBin}" "$@"`;
    project.write({ "../home/bin/opencode": wrapper });
    chmodSync(project.path("../home/bin/opencode"), 0o755);
    project.env.PATH = `${project.home}/bin:${project.env.PATH}`;
    const ui = await startUi(project);
    const { page, problems } = await openPage(`${ui.url}#/sessions`);
    page.setDefaultTimeout(90_000);
    const listed = async () => (await page.locator("tbody .badge").allInnerTexts()).toSorted();
    const steps = page.getByRole("listbox", { name: "Steps" }).getByRole("option");

    for (const label of ["Gemini CLI", "pi", "OpenCode"]) {
      await page.goto(`${ui.origin}/#/sessions`);
      await eventually(listed).toEqual(["Gemini CLI", "OpenCode", "pi"]);
      await page
        .getByRole("row")
        .filter({ has: page.getByText(label, { exact: true }) })
        .getByRole("link")
        .click();
      await steps.filter({ hasText: "echo publish" }).filter({ hasText: "deny" }).click();
      await eventually(() => page.getByRole("region", { name: "Details" }).innerText()).toMatch(
        /Bash\s+denied.*no-publish\s+deny\s+PreToolUse/s,
      );
    }

    await eventually(async () => {
      project.write({ "../home/started": "" });
      for (let poll = 0; poll < 3; poll++) await page.waitForResponse(/\/api\/sessions\/ses_\w+\??$/);
      return project.read("../home/started");
    }).toBe("");
    await runOpenCode({ ...options, opencodeBin, args: ["--continue"], script: [bash("echo later")] });
    await steps.filter({ hasText: "echo later" }).waitFor();
    expect(problems).toEqual([]);

    project.write({ "../home/broken": "" });
    await runOpenCode({ ...options, opencodeBin, script: [] });
    await page.getByText(/"opencode export .*out of <b>cheese/).waitFor();
    await page.goto(`${ui.origin}/#/sessions`);
    await page.getByText(/Some sessions are left out.*out of <b>cheese/).waitFor();
    await eventually(listed).toEqual(["Gemini CLI", "pi"]);
  },
);
