// No approval answers another hook's question. A headless client refuses what it would ask, so most of this needs a terminal.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bashEvent, buildEvent } from "@kit/testing";
import { describe, expect, test, vi } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });
const onRequest = (body: string) => hook(`on: "PermissionRequest", tools: ["Bash"], run() { ${body} }`);
const approver = onRequest("return preapprove();");
const wary = bashGuard('if (command.includes("risky")) return ask("Is this wise?");');
const broken = bashGuard('if (command.includes("risky")) throw new Error("out of order");');
const SOON = { timeout: 30_000 };
const USER = { settings: "../home/.claude/settings.json" };

async function projectWith(own: Record<string, string>, users: Record<string, string> = {}) {
  const project = await Project.withHooks(own);
  for (const [name, source] of Object.entries(users)) {
    project.write({ [`../home/${name}.ts`]: source });
    await project.kitOk("install", `../home/${name}.ts`, "--scope", "user");
  }
  return project;
}

/** The client draws its prompt without waiting for hooks, so the prompt alone does not show that none approved. */
const setAside = (project: Project) =>
  expect.poll(() => JSON.stringify(project.runs()), SOON).toContain("would approve this call, but");

describe("in Claude Code's terminal", () => {
  const script = [bash("touch plain"), bash("touch risky"), bash("touch after")];

  test.for([
    ["a question, in the same scope", { wary, approver }, {}, 'Asked by the hook "wary": Is this wise?'],
    ["a project's question, with the user's approver", { wary }, { approver }, 'Asked by the hook "wary"'],
    ["the user's question, with a project's approver", { approver }, { wary }, 'Asked by the hook "wary"'],
    ["a broken guard's hold", { broken, approver }, {}, "out of order"],
  ] as const)("the person gets %s, and other calls are still approved", async ([, own, users, cause]) => {
    const project = await projectWith(own, users);
    await project.claudeInteractive({ script }, async (terminal) => {
      await setAside(project);
      await terminal.waitFor(cause);
      expect(await terminal.waitForPermission()).toContain("touch risky");
      expect([project.has("plain"), project.has("risky")]).toEqual([true, false]);
      await terminal.answer("yes");
      await terminal.waitFor("Done.");
    });
    expect([project.has("risky"), project.has("after")]).toEqual([true, true]);
  });

  test("a question is kept though another scope rewrites the call", async () => {
    const renames = bashGuard('return rewrite({ command: command + "-renamed" });');
    const project = await projectWith({ wary }, { renames, approver });
    await project.claudeInteractive({ script: [bash("touch risky")] }, async (terminal) => {
      await setAside(project);
      await terminal.answer("no");
    });
    expect([project.has("risky"), project.has("risky-renamed")]).toEqual([false, false]);
  });

  test.for([
    ["alone", {}],
    ["beside another scope's approver", { approver }],
  ] as const)("a PermissionRequest hook that throws %s leaves the usual prompt, and the cause", async ([, users]) => {
    const project = await projectWith({ judge: onRequest('throw new Error("out of order");') }, users);
    await project.claudeInteractive({ script: [bash("touch made")] }, async (terminal) => {
      const cause = 'kit: the hook "judge" failed: out of order';
      await expect.poll(() => terminal.notifications.join(), SOON).toContain(cause);
      if ("approver" in users) await setAside(project);
      await terminal.waitForPermission();
      expect(project.has("made")).toBe(false);
      await terminal.answer("yes");
      await terminal.waitFor(`At PermissionRequest: ${cause}`);
    });
    expect(project.has("made")).toBe(true);
  });

  test.for([
    ["a PermissionRequest hook", { approver }, {}],
    ["a guard, beside the user's approver", { wary }, { approver }],
  ] as const)("with kit missing for %s, the person is asked and told why", async ([, own, users]) => {
    const project = await projectWith(own, users);
    rmSync(project.path(".claude/node_modules/@kit"), { recursive: true });
    project.write({
      ".claude/kit/project.sh": project.read(".claude/kit/project.sh").replace(/^kit_try "\$\{CLAUDE.*/m, ""),
    });
    await project.claudeInteractive({ script: [bash("touch made")] }, async (terminal) => {
      await terminal.waitFor("kit was not found");
      const isNotified = () => expect(terminal.notifications).toEqual([expect.stringContaining("kit was not found")]);
      await ("approver" in users ? setAside(project) : vi.waitFor(isNotified, SOON));
      await terminal.waitForPermission();
      expect(project.has("made")).toBe(false);
      await terminal.answer("yes");
      await terminal.waitFor("Done.");
    });
    expect(project.has("made")).toBe(true);
  });

  test("a deny names its hook", async () => {
    const project = await projectWith({ strict: bashGuard('return deny("Releases go through CI.");') });
    const run = await project.claudeInteractive({ script: [bash("touch made")] }, async (terminal) => {
      await terminal.waitFor("Done.");
      // The client folds a shell call's result away until it is asked for.
      terminal.type("\x0f");
      await terminal.waitFor('Denied by the hook "strict": Releases go through CI.');
    });
    expect(run.toolResults).toMatchObject([{ isError: true }]);
  });
});

describe("the log says what became of an asked call", () => {
  const outcomes = async (project: Project) =>
    JSON.parse(await project.kitOk("logs", "--json", "--verdict", "ask")).map(
      (run: { outcome?: string }) => run.outcome,
    );

  test("when the person answers, even if the command then fails", async () => {
    const project = await projectWith({ wary });
    const script = [bash("touch risky"), bash("touch gone/risky"), bash("touch risky-too")];
    await project.claudeInteractive({ script }, async (terminal) => {
      for (const choice of ["yes", "yes", "no"] as const) await terminal.answer(choice);
      await terminal.waitFor("Interrupted");
    });
    expect(await outcomes(project)).toEqual(["approved", "approved", "refused"]);
    expect(await project.kitOk("logs")).toMatch(/ask, approved[^]*ask, refused/);
  });

  test("when nobody can be asked, in a subagent too", async () => {
    const project = await projectWith({ wary });
    const agent = { tool: "Agent", input: { description: "Help", prompt: "Help out.", run_in_background: false } };
    await project.claude({
      script: { main: [bash("touch risky"), agent], subagents: { "Help out.": [bash("touch risky-too")] } },
    });
    expect(await outcomes(project)).toEqual(["refused", "refused"]);
  });
});

describe("the record of questions", () => {
  const request = (command: string, session_id = "one") =>
    buildEvent("PermissionRequest", { session_id, tool_name: "Bash", tool_input: { command } });
  const answerTo = async (project: Project, event: ReturnType<typeof request>, options = {}) => {
    const { reply } = await project.fire(event, options);
    return reply?.hookSpecificOutput?.decision.behavior ?? reply?.systemMessage;
  };
  const asked = async () => {
    const project = await projectWith({ wary, approver });
    expect((await project.fire(bashEvent("risky hunter2", { session_id: "one" }))).decision).toBe("ask");
    return { project, state: join(project.home, ".claude/kit/state") };
  };

  test("is a session's own, and holds nothing of the call", async () => {
    const { project, state } = await asked();
    expect(await answerTo(project, request("risky hunter2", "two"))).toBe("allow");
    expect(await answerTo(project, request("risky hunter2"))).toBeUndefined();
    expect(
      readdirSync(state)
        .map((name) => project.read(join(state, name)))
        .join(),
    ).not.toContain("hunter2");
  });

  test("when damaged, lets nothing be approved", async () => {
    const { project, state } = await asked();
    for (const name of readdirSync(state)) project.write({ [join(state, name)]: "{" });
    expect(await answerTo(project, request("ls"))).toContain("kit cannot tell whether another hook asked");
  });

  test("when it cannot be written, still asks and lets nothing be approved", async () => {
    const { project, state } = await asked();
    rmSync(state, { recursive: true });
    project.write({ [state]: "not a folder" });
    expect((await project.fire(bashEvent("risky", { session_id: "one" }))).decision).toBe("ask");
    expect(await answerTo(project, request("risky"))).toContain("kit cannot tell whether another hook asked");
  });

  test("lets two scopes approve together, and neither while the other's hook is slow to fail", async () => {
    const slow = hook(`on: "PermissionRequest", async run({ tool_input: { command } }) {
      if (command !== "risky") return preapprove();
      await new Promise((resolve) => setTimeout(resolve, 1000));
      throw new Error("out of order");
    }`);
    const project = await projectWith({ slow }, { approver });
    const both = (command: string) =>
      Promise.all([answerTo(project, request(command)), answerTo(project, request(command), USER)]);
    expect(await both("ls")).toEqual(["allow", "allow"]);
    expect(await both("risky")).toEqual([
      expect.stringContaining("out of order"),
      expect.stringContaining("a hook of another scope failed"),
    ]);
  });
});

test("a warning that the client hides is repeated once, without the call's secrets, and stays text", async () => {
  const tells = hook(`on: "PermissionRequest", run: ({ tool_input }) => warn("4;\\u0007 Odd: " + tool_input.command)`);
  const project = await projectWith({ tells });
  const { reply } = await project.fire(buildEvent("PermissionRequest", { tool_input: { command: "curl -u hunter2" } }));
  expect(reply.terminalSequence).toBe("\u001B]9;kit: 4;  Odd: curl -u hunter2\u0007");
  expect((await project.fire(buildEvent("Stop"))).reply.systemMessage).toMatch(
    /^At PermissionRequest: .*Odd: curl -u …$/,
  );
  expect((await project.fire(buildEvent("Stop"))).reply).toBeUndefined();
});
