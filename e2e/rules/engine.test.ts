// The rules that show in this process, on each client's own payloads and replies.
import { detectClient, eventSpec } from "@kit/clients";
import { addContext, ask, block, deny, preapprove, rewrite } from "@kit/runtime";
import { testHook, type TestHookOptions } from "@kit/testing";
import { expect, test } from "vitest";
import { forEachClient, has, readReply, shell, writing } from "./support.ts";

const says = (name: string, result: unknown, options: object = {}) => ({ name, run: () => result, ...options });
const broken = {
  name: "broken",
  run() {
    throw new Error("out of order");
  },
};

forEachClient(({ client, rig, held }) => {
  const events = Object.keys(client.events);

  /** The client is not named, so kit must tell it from the payload. */
  async function answer(hooks: object[], on: string, fields?: object, options?: TestHookOptions) {
    const verdict = await testHook(
      hooks.map((hook) => ({ on, ...hook })),
      rig.event(on, fields),
      options,
    );
    return { ...verdict, ...readReply(verdict.reply) };
  }

  test("1. a hook with no opinion gives no reply, at any event", async () => {
    for (const on of events) {
      const { ran, reply } = await testHook({ name: "quiet", on, run() {} }, rig.event(on));
      expect.soft({ ran, reply }, on).toEqual({ ran: ["quiet"], reply: "" });
    }
  });

  test("1. added context is no approval", async () => {
    expect(await answer([says("a", addContext("Note."))], "PreToolUse")).toMatchObject({
      decision: undefined,
      text: has("Note."),
    });
  });

  test("3. a deny, an ask and a block name their hook", async () => {
    const cases = [
      ["PreToolUse", deny, "deny"],
      ["PreToolUse", ask, held],
      ["PermissionRequest", deny, "deny"],
      ["UserPromptSubmit", block, "block"],
      ["Stop", block, "block"],
    ] as const;
    for (const [on, verb, decision] of cases.filter(([event]) => events.includes(event)))
      expect
        .soft(await answer([says("strict", verb("No."))], on), on)
        .toMatchObject({ decision, text: has('the hook "strict": No.') });
  });

  test("3. texts that pass a limit together get equal shares of it", async ({ skip }) => {
    const most = client.textLimits("SessionStart").find(({ fields }) => fields.includes("contexts"))?.most;
    if (most === undefined) return skip("It has no known limit.");
    const hooks = ["X", "Q"].map((letter) => says(letter, addContext(letter.repeat(most))));
    const { text } = await answer(hooks, "SessionStart");
    const [first = 0, second = 0] = [/X{9,}/, /Q{9,}/].map((run) => run.exec(text)?.[0].length);
    expect(Math.abs(first - second)).toBeLessThanOrEqual(1);
    expect(first + second).toBeGreaterThan(most * 0.9);
    expect(first + second).toBeLessThanOrEqual(most);
  });

  test("4. a broken guard holds the call, and the other hooks still count", async () => {
    const alone = await answer([broken, says("b", addContext("Note."))], "PreToolUse");
    expect(alone).toMatchObject({ decision: held, text: expect.stringMatching(/"broken".*out of order/) });
    expect(alone.text).toContain("Note.");
    expect((await answer([broken, says("b", deny("No."))], "PreToolUse")).decision).toBe("deny");
  });

  test("5. at every event that takes an ask, it is a question or a denial that says why", async () => {
    const asking = events.filter((on) => eventSpec(client, on).verbs.includes("ask"));
    expect(asking).toContain("PreToolUse");
    for (const on of asking) {
      const { decision, text } = await answer([says("wary", ask("Sure?"))], on);
      expect
        .soft(`${decision} ${text}`, on)
        .toMatch(
          eventSpec(client, on).asks && !client.translations[on]?.ask
            ? /^ask .*Sure\?/s
            : /^(deny|block) .*Sure\?.*approval/s,
        );
    }
  });

  test("6. the caller is told from each payload that it sends", () => {
    expect(events.filter((on) => detectClient(rig.event(on)).name !== client.name)).toEqual([]);
  });

  test("6. an unknown event, tool or field is no error", async () => {
    const hook = { name: "quiet", on: "PreToolUse", run() {} };
    const payloads = [
      rig.event("PreToolUse", { tool_name: "Teleport", tool_input: { to: "Mars" } }),
      { ...rig.event("PreToolUse"), new_field: [1] },
      { ...rig.event("Stop"), hook_event_name: "NewEvent" },
    ];
    const verdicts = await Promise.all(payloads.map((payload) => testHook(hook, payload, { client: client.name })));
    expect(verdicts).toMatchObject([["quiet"], ["quiet"], []].map((ran) => ({ ran, errors: [], reply: "" })));
  });

  test("6. a guard sees commands and paths in kit's vocabulary", async () => {
    const echo = { tools: ["Bash"], run: (event: ReturnType<typeof shell>) => deny(event.tool_input.command) };
    expect((await answer([echo], "PreToolUse", shell("make all"))).reason).toBe("make all");
    const guard = says("sql", deny("No."), { files: ["*.sql"] });
    const calls = [writing(rig, "a.sql"), shell("touch a.sql"), writing(rig, "a.txt")];
    const answers = await Promise.all(calls.map((call) => answer([guard], "PreToolUse", call)));
    expect(answers.map(({ decision }) => decision)).toEqual(["deny", "deny", undefined]);
  });

  test("7. deny beats ask, which beats an approval, in any order", async () => {
    const [approves, asks, denies] = [says("a", preapprove()), says("b", ask("Sure?")), says("c", deny("No."))];
    for (const [hooks, decision] of [
      [[approves, asks], held],
      [[approves, asks, denies], "deny"],
    ] as const) {
      for (const order of [[...hooks], hooks.toReversed()])
        expect((await answer(order, "PreToolUse")).decision).toBe(decision);
    }
  });

  test("7. reasons come by priority, then in install order", async () => {
    const hooks = [says("a", deny("Second.")), says("b", deny("Third.")), says("c", deny("First."), { priority: 1 })];
    expect((await answer(hooks, "PreToolUse")).text).toMatch(/First.*Second.*Third/s);
  });

  test("7. after a rewrite, the other hooks judge the new input", async () => {
    const judge = {
      run: (event: ReturnType<typeof shell>) => (event.tool_input.command === "new" ? deny("Not that.") : undefined),
    };
    const hooks = [judge, says("b", rewrite({ command: "new" }))];
    expect(await answer(hooks, "PreToolUse", shell("old"))).toMatchObject({ decision: "deny", text: has("Not that.") });
  });

  test("8. a Stop hook that always blocks is let go", async () => {
    const [hooks, store] = [[says("nag", block("More."), { maxBlocks: 2 })], new Map()];
    const decisions = [];
    for (const stop_hook_active of [false, true, true])
      decisions.push((await answer(hooks, "Stop", { stop_hook_active }, { store })).decision);
    expect(decisions).toEqual(["block", "block", undefined]);
  });
});
