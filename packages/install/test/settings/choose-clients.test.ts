import { chooseClients } from "@kit/install";
import { expect, test } from "vitest";

test("all is Claude Code and Codex, and a list takes commas", () => {
  expect(chooseClients("all")).toEqual(["claude-code", "codex"]);
  expect(chooseClients("codex, claude-code")).toEqual(["codex", "claude-code"]);
  expect(chooseClients(["codex", "all"])).toEqual(["codex", "claude-code"]);
  expect(chooseClients(undefined)).toBeUndefined();
});

test("a mistyped client is refused, with the nearest name", () => {
  expect(() => chooseClients("claude-code,codx")).toThrow('"codx" is not a client. Did you mean "codex"?');
});
