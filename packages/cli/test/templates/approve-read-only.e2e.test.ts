import { expect, test } from "vitest";
import { bashGuard, lacksClient, Project, tool } from "../../../../test-support/project.ts";
import { runCopilot } from "../../../clients/src/copilot/rig/run-copilot.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });
/** A line that the clients do not take for harmless by themselves. */
const read = (file: string) => bash(`awk '{print $1}' ${file}`);

test("it is refused where it would grant nothing, and says which clients it serves", async () => {
  const project = new Project();
  await project.kitOk("init", "--client", "codex");
  expect((await project.kit(["install", "approve-read-only"])).stderr).toContain("on Codex it could not skip a prompt");
  await project.kitOk("init", "--client", "all");
  const forced = await project.kit(["install", "approve-read-only", "--client", "codex"]);
  expect(forced.stderr).toContain("grants nothing");
  expect((await project.kit(["install", "approve-read-only"])).stdout).toContain("serves Claude Code only");
  expect(project.read(".codex/hooks.json")).not.toContain("PreToolUse");
});

test.skipIf(lacksClient("claude"))(
  "Claude Code skips the prompt, but the user's rules and other hooks win",
  async () => {
    const names = ["plain", "asked", "denied", "hooked"];
    const project = new Project({
      ...Object.fromEntries(names.map((name) => [name, `text-of-${name}\n`])),
      ".claude/hooks/asks.ts": bashGuard('if (command.includes("hooked")) return ask("Look first.");'),
      ".claude/settings.json": { permissions: { ask: ["Bash(awk * asked)"], deny: ["Bash(awk * denied)"] } },
    });
    await project.kitOk("init");
    const before = await project.claude({ script: [read("plain")] });
    expect(before.toolResults).toMatchObject([{ isError: true }]);

    await project.kitOk("install", "approve-read-only", "safe-git", "--copy");
    await project.kitOk("install", ".claude/hooks/asks.ts");
    const script = [...names.map(read), bash("touch made"), bash("git commit -n")];
    const { toolResults, modelSaw } = await project.claude({ script });
    expect(toolResults.map(({ isError }) => isError)).toEqual([false, true, true, true, true, true]);
    expect(names.filter((name) => modelSaw.includes(`text-of-${name}`))).toEqual(["plain"]);
    expect(modelSaw).toContain("skips git's hooks");
    expect(project.has("made")).toBe(false);
  },
);

test.skipIf(lacksClient("copilot"))(
  "Copilot CLI skips the prompt, and runs the line where the event says",
  async () => {
    const project = new Project({ plain: "text-of-top\n", "sub/plain": "text-of-sub\n" });
    await project.kitOk("init", "--client", "copilot");
    const { dir: cwd, home, env } = project;
    const run = () =>
      runCopilot({ cwd, home, env, copilotBin: tool("copilot"), script: [bash("cd sub"), read("plain")] });
    expect((await run()).modelSaw).not.toContain("text-of-");
    await project.kitOk("install", "approve-read-only");
    expect((await run()).toolResults).toMatchObject([
      { isError: false },
      { text: expect.stringContaining("text-of-top") },
    ]);
  },
);
