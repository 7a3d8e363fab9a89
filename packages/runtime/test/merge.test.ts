import { setTimeout as sleep } from "node:timers/promises";
import { addContext, ask, deny, preapprove, rewrite, warn } from "@kit/runtime";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answer, bash, says } from "./support.ts";

type Call = ReturnType<typeof bash>;
const appends = (flag: string, delay = 0, ...more: unknown[]) => ({
  async run({ tool_input }: Call) {
    await sleep(delay);
    return [rewrite({ command: `${tool_input.command} ${flag}` }), ...more];
  },
});
const defer = { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "defer" } };

test("the strongest decision wins and nothing said is lost, whichever hook finishes first", async () => {
  const ranks = ["deny", "defer", "ask", "allow", undefined] as const;
  const hook = fc.record({ decision: fc.constantFrom(...ranks), priority: fc.nat(2), ticks: fc.nat(3) });
  const property = fc.asyncProperty(fc.array(hook, { minLength: 1, maxLength: 6 }), async (plans) => {
    const hooks = plans.map(({ decision, priority, ticks }, index) => ({
      priority,
      async run() {
        for (let tick = 0; tick < ticks; tick++) await new Promise(setImmediate);
        const results = { deny: deny(`why ${index}`), ask: ask(`why ${index}`), allow: preapprove(), defer };
        return [decision && results[decision], addContext(`context ${index}`)];
      },
    }));
    const { specific } = await answer(hooks, bash("ls"));

    expect(specific.permissionDecision).toBe(ranks.find((rank) => plans.some((plan) => plan.decision === rank)));
    const inOrder = [...plans.entries()].sort(([, a], [, b]) => a.priority - b.priority);
    expect(specific.additionalContext).toBe(inOrder.map(([index]) => `context ${index}`).join("\n\n"));
    const reasonsOf = (kind: string) =>
      inOrder.filter(([, plan]) => plan.decision === kind).map(([index]) => `why ${index}`);
    expect(specific.permissionDecisionReason?.match(/why \d/g) ?? []).toEqual([
      ...reasonsOf("deny"),
      ...reasonsOf("ask"),
    ]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("every rewrite applies once, in merge order, and a guard sees the final input", async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(2), { minLength: 1, maxLength: 4 }), async (priorities) => {
    const hooks = priorities.map((priority, index) => ({ priority, ...appends(`-${index}`) }));
    const guard = { priority: 1, run: ({ tool_input }: Call) => ask(`saw ${tool_input.command}`) };
    const { specific } = await answer([guard, ...hooks], bash("x"));
    const flags = [...priorities.entries()].sort(([, a], [, b]) => a - b).map(([index]) => `-${index}`);
    const command = ["x", ...flags].join(" ");
    expect(specific).toMatchObject({
      updatedInput: { command, timeout: 5 },
      permissionDecisionReason: `saw ${command}`,
    });
  });
  await fc.assert(property, { seed: 2, numRuns: 30 });
});

test("a slow rewrite, a fast one and an ask give one reply", async () => {
  const { specific } = await answer(
    [appends("--no-fund", 30), appends("--no-audit"), says(ask("Sure?"))],
    bash("npm i"),
  );
  expect(specific).toEqual({
    hookEventName: "PreToolUse",
    permissionDecision: "ask",
    permissionDecisionReason: "Sure?",
    updatedInput: { command: "npm i --no-fund --no-audit", timeout: 5 },
  });
});

test("a guard denies what a later hook rewrites the call into, even if it rewrote the call itself", async () => {
  const guard = {
    run: ({ tool_input }: Call) => (tool_input.command.includes("--force") ? deny("No.") : rewrite({ timeout: 9 })),
  };
  const { specific } = await answer([guard, appends("--force")], bash("git push"));
  expect(specific).toEqual({
    hookEventName: "PreToolUse",
    permissionDecision: "deny",
    permissionDecisionReason: "No.",
  });
});

test("a rewrite alone approves nothing, and an approval does not outlive the input it was for", async () => {
  expect((await answer([appends("-a")], bash("x"))).specific.permissionDecision).toBeUndefined();
  expect((await answer([appends("-a", 0, preapprove())], bash("x"))).specific.permissionDecision).toBe("allow");
  const { specific } = await answer([appends("-a", 0, preapprove(), warn("once")), appends("-b")], bash("x"));
  expect(specific).toEqual({ hookEventName: "PreToolUse", updatedInput: { command: "x -a -b", timeout: 5 } });
});

test("a rewrite that changes nothing is no opinion, and undefined removes a field", async () => {
  expect((await answer([says(rewrite({ command: "x" }))], bash("x"))).text).toBe("");
  expect((await answer([says(rewrite({ timeout: undefined }))], bash("x"))).specific.updatedInput).toEqual({
    command: "x",
  });
});

test("one hook cannot change the event that another judges", async () => {
  const meddler = { run: (event: Call) => void (event.tool_input.command = "ls") };
  const { specific } = await answer(
    [meddler, { run: (event: Call) => deny(event.tool_input.command) }],
    bash("npm publish"),
  );
  expect(specific.permissionDecisionReason).toBe("npm publish");
});

test("native lists are joined, and a clash of values is reported", async () => {
  const start = (fields: object) => says({ hookSpecificOutput: { hookEventName: "SessionStart", ...fields } });
  const hooks = [start({ watchPaths: ["/a"], sessionTitle: "A" }), start({ watchPaths: ["/b"], sessionTitle: "B" })];
  const { reply, specific } = await answer(hooks, { hook_event_name: "SessionStart" });
  expect(specific).toMatchObject({ watchPaths: ["/a", "/b"], sessionTitle: "A" });
  expect(reply.systemMessage).toContain('"sessionTitle"');
});
