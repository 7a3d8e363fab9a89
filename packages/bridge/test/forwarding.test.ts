import { type Client, CLIENTS, type EventSpec } from "@kit/clients";
import { addContext, ask, block, defineHook, deny, halt, preapprove, rewrite, warn } from "@kit/runtime";
import { dispatch, type Hook } from "@kit/runtime/engine";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isForwarded } from "../src/forwarding/forwarding-hook.ts";
import { restate } from "../src/forwarding/restate.ts";
import { resolveSettings } from "../src/forwarding/settings.ts";
import { attach, defineForwarding, forward } from "../src/index.ts";

const VERBS = {
  addContext,
  ask,
  block,
  deny,
  halt,
  preapprove,
  warn,
  rewrite: (command: string) => rewrite({ command }),
};
const SAMPLES = { string: "text", boolean: true, object: { a: 1 }, strings: ["a"], objects: [{ a: 1 }], any: [1] };

/** All that a hook may say on an event, and something that makes it fail. */
function answersFor(client: Client, hookEventName: string, spec: EventSpec): unknown[] {
  const sampled = (fields: EventSpec["fields"] = {}) =>
    Object.entries(fields).map(([key, type]) => ({ [key]: typeof type === "string" ? SAMPLES[type] : type[0] }));
  const specific = sampled(spec.fields).map((field) =>
    hookEventName === "PermissionRequest" ? { decision: { behavior: "allow", ...field } } : field,
  );
  return [
    ...spec.verbs.flatMap((verb) => [VERBS[verb]("one"), VERBS[verb]("two")]),
    ...sampled(client.fields),
    ...[...specific, { permissionDecision: "defer" }].map((fields) => ({ hookSpecificOutput: fields })),
    "nonsense",
  ];
}

test.each(CLIENTS)("on $label, a reply is the same after passing through", async (client) => {
  for (const [name, spec] of Object.entries(client.events).filter(([event]) => isForwarded(event))) {
    const event = { hook_event_name: name, tool_name: "Bash", tool_input: { command: "ls", extra: 1 } };
    const verdictOn = async (answers: unknown[]) => {
      const hooks = answers.map((answer, index): Hook => ({ name: `${index}`, on: [name], run: () => answer }));
      return (await dispatch(hooks, event, { client, projectDir: "/" })).verdict;
    };
    const answer = fc.array(fc.constantFrom(...answersFor(client, name, spec)), { maxLength: 2 });
    const property = fc.asyncProperty(fc.array(answer, { maxLength: 3 }), async (answers) => {
      const direct = await verdictOn(answers);
      const passed = await verdictOn([restate(JSON.parse(JSON.stringify(direct)), client, name)]);
      // A halt's reason moves ahead of the others.
      const reply = (verdict: typeof direct) =>
        client.encode(event, { ...verdict, reasons: verdict.reasons.toSorted() });
      expect(reply(passed)).toEqual(reply(direct));
    });
    await fc.assert(property, { seed: 1, numRuns: spec.guard ? 100 : 8 });
  }
});

test("the limits that are left out fit those that are given", () => {
  expect(resolveSettings({ serverName: "a" })).toMatchObject({ timeout: 45, startupWait: 5, responseTimeout: 35 });
  expect(resolveSettings({ serverName: "a", timeout: 4 })).toMatchObject({ startupWait: 1, responseTimeout: 2.7 });
});

test.each([
  { timeout: 0 },
  { timeout: 30_000 },
  { startupWait: -1 },
  { responseTimeout: NaN },
  { responseTimeout: Infinity },
  { timeout: 10, startupWait: 20 },
  { timeout: 10, startupWait: 5, responseTimeout: 5 },
])("%o is refused", async (limits) => {
  expect(() => defineForwarding({ name: "a", serverName: "a", ...limits })).toThrow(/seconds/);
  await expect(forward({ hook_event_name: "Stop" }, { serverName: "a", ...limits })).rejects.toThrow(/seconds/);
});

test("an attached server answers until it closes", async () => {
  const server = new McpServer({ name: "test", version: "1" });
  const hook = defineHook({ on: "UserPromptSubmit", run: (event) => block(event.prompt) });
  const options = { serverName: `test-${process.pid}` };
  const send = () => forward({ hook_event_name: "UserPromptSubmit", prompt: "né" }, { ...options, startupWait: 0 });
  await attach(server, hook, options);
  await expect(attach(server, hook, options)).rejects.toThrow("already attached");
  expect(JSON.parse(await send())).toEqual({
    decision: "block",
    reason: `Blocked by the hook "${options.serverName}/1": né`,
  });
  await server.close();
  expect(await send()).toBe("");
});
