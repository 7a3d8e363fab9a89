import { getClient } from "@kit/clients";
import { addContext, ask, block, deny, halt, warn } from "@kit/runtime";
import { dispatch, replyText, toHooks } from "@kit/runtime/engine";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bash } from "./support.ts";

/** Runs hooks named a, b, c… that give these answers. */
async function replyTo(answers: unknown[], payload: object, clientName = "claude-code") {
  const client = getClient(clientName);
  const event = client.decode(payload);
  const hooks = answers.flatMap((answer, index) =>
    toHooks(
      { on: event.hook_event_name, run: typeof answer === "function" ? answer : () => answer },
      { name: String.fromCharCode(97 + index) },
    ),
  );
  const result = await dispatch(hooks, event, { client, projectDir: "/project" });
  const saved: string[] = [];
  const reply = JSON.parse(replyText(client, event, result, (text) => (saved.push(text), "/private/rest.txt")));
  return { ...reply, ...reply.hookSpecificOutput, saved, own: result.verdict.reasons };
}

describe("an objection names its hook", () => {
  test.each(["claude-code", "codex"])(
    "on %s, strongest first, and the verdict keeps the hook's own words",
    async (client) => {
      const reply = await replyTo([ask("Sure?"), [deny("No."), deny("Never.")]], bash("ls"), client);
      expect(reply.permissionDecisionReason).toBe(
        'Denied by the hook "b": No.\n\nNever.\n\nAsked by the hook "a": Sure?',
      );
      expect(reply.own).toEqual(["No.", "Never.", "Sure?"]);
    },
  );

  test("at a permission request, a prompt and the end of a turn", async () => {
    const request = await replyTo([deny("No.")], { ...bash("ls"), hook_event_name: "PermissionRequest" });
    expect(request.decision.message).toBe('Denied by the hook "a": No.');
    expect(await replyTo([block("No."), halt("Enough.")], { hook_event_name: "UserPromptSubmit" })).toMatchObject({
      reason: 'Blocked by the hook "a": No.',
      stopReason: 'Halted by the hook "b": Enough.',
    });
  });

  test("once, where kit's own words name it already", async () => {
    const reply = await replyTo([deny(""), () => Promise.reject("broken")], bash("ls"));
    expect(reply.permissionDecisionReason).toBe('Decided by the hook "a".\n\nkit: the hook "b" failed: broken');
  });
});

describe("texts that together pass a client's limit", () => {
  const start = { hook_event_name: "SessionStart" };
  const count = (text: string, letter: string) => text.split(letter).length - 1;

  test("get a share for each hook, however many texts it gives, and a short one stays whole", async () => {
    const many = ["X", "Y", "Z"].map((letter) => addContext(letter.repeat(4000)));
    const { additionalContext, saved } = await replyTo(
      [many, addContext("Short."), addContext("Q".repeat(6000))],
      start,
    );
    expect(count(additionalContext, "Q")).toBeGreaterThan(4700);
    expect(additionalContext).toContain("\n\nShort.\n\n");
    expect(additionalContext).toMatch(/All of it is in \/private\/rest\.txt$/);
    expect(saved.map((text: string) => [count(text, "Z"), count(text, "Q")])).toEqual([[4000, 6000]]);
  });

  test("include warnings, reasons, and on Codex what shares a field with the context", async () => {
    const [x, q] = ["X".repeat(60_000), "Q".repeat(60_000)];
    const after = { ...bash("ls"), hook_event_name: "PostToolUse" };
    for (const [text, most] of [
      [(await replyTo([warn(x), warn(q)], start)).systemMessage, 10_000],
      [(await replyTo([deny(x), deny(q)], bash("ls"))).permissionDecisionReason, 50_000],
      [(await replyTo([block(x), addContext(q)], after, "codex")).additionalContext, 10_000],
      [(await replyTo([block(x), block(q)], { hook_event_name: "Stop" }, "codex")).reason, 10_000],
    ]) {
      expect(text.length).toBeLessThanOrEqual(most);
      expect(Math.min(count(text, "X"), count(text, "Q"))).toBeGreaterThan(most * 0.45);
    }
  });

  test("always fit, in whole characters, and lose nothing", async () => {
    const text = fc.tuple(fc.constantFrom("a", "é", "€", "😀"), fc.integer({ min: 1, max: 7000 }));
    const property = fc.asyncProperty(
      fc.array(text, { minLength: 1, maxLength: 12 }),
      fc.constantFrom("claude-code", "codex"),
      async (parts, client) => {
        const texts = parts.map(([letter, times], index) => `${index}:${letter.repeat(times)}`);
        const { additionalContext: sent, saved } = await replyTo(texts.map(addContext), start, client);
        expect(client === "codex" ? Buffer.byteLength(sent) : sent.length).toBeLessThanOrEqual(10_000);
        expect(sent.isWellFormed()).toBe(true);
        for (const one of texts) expect(sent).toContain(one.slice(0, 100));
        expect(saved[0] ?? sent).toBe(texts.join("\n\n"));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
