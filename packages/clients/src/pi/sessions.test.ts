import { expect, test } from "vitest";
import { PiDecoder } from "./sessions/decoder.ts";

test("a branch that was left keeps its calls, and the user's own command is no call", () => {
  const touch = { type: "toolCall", id: "call", name: "bash", arguments: { command: "touch a" } };
  const entries = [
    ["a", null, { role: "user", content: "First." }],
    ["b", "a", { role: "assistant", content: [touch] }],
    ["c", "b", { role: "toolResult", toolCallId: "call", content: [], isError: false }],
    ["d", null, { role: "user", content: "Second." }],
    ["e", "d", { role: "bashExecution", command: "ls" }],
  ] as const;
  const decoder = new PiDecoder({ cwd: "/project" });
  const events = entries.flatMap(([id, parentId, message], at) =>
    decoder.read({ type: "message", id, parentId, message }, at + 2),
  );
  expect(events).toMatchObject([
    { kind: "prompt", text: "First." },
    { kind: "tool", tool_name: "Bash", line: 3, result: { status: "ok" } },
    { kind: "notice", text: expect.stringContaining("went back") },
    { kind: "prompt", text: "Second." },
    { kind: "notice", text: "The user ran: ls" },
  ]);
});
