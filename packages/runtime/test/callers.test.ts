import { detectClient, getClient } from "@kit/clients";
import { deny, type HookContext } from "@kit/runtime";
import { toHooks } from "@kit/runtime/engine";
import { expect, test } from "vitest";
import { answer, bash, says } from "./support.ts";

test("what a payload shows counts for more than the entry's label", () => {
  const [claude, codex] = [getClient("claude-code"), getClient("codex")];
  expect(detectClient({ ...bash("ls"), turn_id: "t1" }, claude).name).toBe("codex");
  expect(detectClient(bash("ls"), codex).name).toBe("codex");
  expect(detectClient("not an object").name).toBe("claude-code");
});

test.each([
  ["Bash", { cmd: "ls" }, "command"],
  ["Write", { path: ".env" }, "file_path"],
  ["apply_patch", "*** Begin Patch", "command"],
])("a %s call whose subject cannot be found is held, if it has a guard", async (tool_name, tool_input, field) => {
  const event = { hook_event_name: "PreToolUse", tool_name, tool_input };
  expect((await answer([says(undefined)], event)).specific).toMatchObject({
    permissionDecision: "ask",
    permissionDecisionReason: expect.stringContaining(`has no "${field}"`),
  });
  expect((await answer([says(deny("No."))], event)).specific.permissionDecision).toBe("deny");
  expect((await answer([says(undefined, { onFailure: "continue" })], event)).text).toBe("");
});

test("each hook has its own copy of the payload as it came", async () => {
  const seen: unknown[] = [];
  const run = (_event: unknown, { native }: HookContext) => void seen.push(native);
  const native = { toolArgs: "ls" };
  await answer([{ run }, { run }], bash("ls"), { native });
  expect(seen).toEqual([native, native]);
  expect(seen[0]).not.toBe(seen[1]);
});

test("an unknown client is a slip of the hand, or else a reason to upgrade", () => {
  const naming = (client: string) => () => toHooks({ on: "Stop", clients: [client], run() {} }, { name: "a" });
  expect(naming("codx")).toThrow('Did you mean "codex"?');
  expect(naming("claude")).toThrow('Did you mean "claude-code"?');
  expect(naming("agent-of-tomorrow")).toThrow("upgrade kit");
});
