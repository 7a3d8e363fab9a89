import { renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Project } from "../../../../test-support/project.ts";
import { bashEvent } from "../../../../test-support/testing.ts";
import { app, BOTH, guard, names, onCodex, reasons } from "./apps.ts";

describe("an app", () => {
  test("is one entry, whose hooks have names of their own and keep their order", async () => {
    const stop = (name: string, most: number) =>
      `defineHook({ name: "${name}", on: "Stop", maxBlocks: ${most}, run: () => block("${name}") })`;
    const hooks = [guard('"first"', 'name: "z",'), guard('"second"'), stop("once", 1), stop("often", 5)].join();
    const project = new Project({ "a.ts": app("release", "", hooks) });
    await project.kitOk("install", "a.ts");
    expect(names(project)).toEqual(["release"]);
    expect(await project.kitOk("show")).toMatch(/release\/z .*\nrelease\/PreToolUse .*\nrelease\/once /);
    expect(await reasons(project)).toMatch(/first\s+second/);
    expect(await project.kitOk("logs")).toContain("release/z");
    expect((await project.kit(["hook", "a.ts"], { stdin: bashEvent("ls") })).stdout).toContain("second");

    const event = { hook_event_name: "Stop", session_id: "s", stop_hook_active: true };
    await project.fire(event);
    const again = await project.fire(event);
    expect(again.reason).toBe("often");
    expect(again.reply.systemMessage).toContain('"release/once"');

    renameSync(project.path("a.ts"), project.path("b.ts"));
    await project.kitOk("install", "b.ts");
    expect(project.json(".claude/kit.json").hooks).toMatchObject([{ name: "release", file: "b.ts" }]);
  });

  test.each([
    [app("a", "", `${guard('"x"')}, ${guard('"y"')}`), 'also called "PreToolUse"'],
    [app("a", BOTH, 'defineHook({ on: "Notification", run() {} })'), "Codex has no Notification event"],
    [app("a", 'clients: ["claude-code"],', guard('"x"', "codex: { timeout: 5 },")), "leaves Codex out"],
    [app("a", 'clients: ["claude-code"],', guard('"x"', 'clients: ["codex"],')), "leave out"],
    [app("a/b"), '"name" must be'],
    [app("a", 'client: ["codex"],'), "not an option of an app"],
    [app("a", "", ""), "one or more hooks"],
  ])("is refused: %#", async (source, message) => {
    const project = new Project({ "a.ts": source });
    await project.kitOk("init");
    await project.kitOk("uninstall", "subagent-state", "mcp-types");
    expect(await project.kit(["install", "a.ts"])).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
    expect(names(project)).toEqual([]);
  });

  test("keeps a hook for one client from the other, and a scope's clients as they are", async () => {
    const hooks = `${guard('"both"')}, ${guard('"codex"', 'name: "c", clients: ["codex"],')}`;
    const project = new Project({ "a.ts": app("a", BOTH, hooks) });
    await project.kitOk("init");
    await project.kitOk("uninstall", "subagent-state", "mcp-types");
    expect(await project.kitOk("install", "a.ts", "--client", "all")).toContain("does not run on codex yet");
    expect(await reasons(project)).toBe("both");
    expect((await project.kit(["hook", "a.ts"], { stdin: bashEvent("ls") })).stdout).not.toContain("codex");
  });

  test("that drops a client loses its entries there", async () => {
    const project = new Project({ "a.ts": app("a", BOTH) });
    await project.kitOk("install", "a.ts", "--client", "all");
    expect(onCodex(project)).toBe(true);
    project.write({ "a.ts": app("a", 'clients: ["claude-code"],') });
    await project.kitOk("install");
    expect(onCodex(project)).toBe(false);
    expect(await reasons(project)).toBe("a");
  });
});
