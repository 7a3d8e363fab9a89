import { describe, expect, test } from "vitest";
import { bashGuard, Project } from "../../../../test-support/project.ts";

const bash = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
const guard = bashGuard(`return deny("No.");`);

describe("files as people save them", () => {
  const saved = (value: unknown) => `\uFEFF${JSON.stringify(value, undefined, "\t").replaceAll("\n", "\r\n")}\r\n`;

  test("a BOM, CRLF and tabs work, and are kept", async () => {
    const project = new Project({
      "guard.ts": guard,
      ".claude/kit.json": saved({ version: 1, hooks: [{ name: "guard", file: "guard.ts" }] }),
      ".claude/settings.json": saved({ model: "opus" }),
    });
    await project.kitOk("install");
    expect((await project.fire(bash)).decision).toBe("deny");
    for (const file of [".claude/kit.json", ".claude/settings.json"])
      // kit keeps a short list on one line, as formatters do.
      expect(project.read(file)).toBe(saved(project.json(file)).replaceAll(/\[\s+("\w+")\s+\]/g, "[$1]"));
  });

  test("a version in quotes is explained", async () => {
    const project = new Project({ ".claude/kit.json": { version: "1", hooks: [] } });
    expect((await project.kit(["install"])).stderr).toContain("write 1 without quotes");
  });

  test.each([
    [{ enabeld: false }, 'Did you mean "enabled"?'],
    [{ on: ["PreTooluse"] }, 'Did you mean "PreToolUse"?'],
    [{ on: ["Stop"] }, "runs on no event"],
    [{ file: undefined, template: "no-such-thing" }, 'no template named "no-such-thing"'],
  ])("an entry with %j is explained", async (mistake, message) => {
    const hooks = [{ name: "guard", file: "guard.ts", ...mistake }];
    const project = new Project({ "guard.ts": guard, ".claude/kit.json": { version: 1, hooks } });
    expect(await project.kit(["install"])).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  });
});
