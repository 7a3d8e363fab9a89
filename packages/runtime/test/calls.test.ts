import { expect, test } from "vitest";
import { joinRuns, type RunRecord } from "../src/log/index.ts";

/** Runs 100 ms apart, each written as `event scope summary verdict id`. Gives each call's verdict and runs. */
function joined(...lines: string[]) {
  const runs = lines.map((line, index) => {
    const [event, scope, summary, verdict = "none", toolUseId] = line.split(" ");
    const hooks = [{ name: "hook", scope, ms: 1, verdict }];
    const time = new Date(index * 100).toISOString();
    return { time, session: "s", event, tool: "Bash", toolUseId, summary, ms: 50, verdict, hooks } as RunRecord;
  });
  return joinRuns(runs).map((call) => `${call.verdict} ${call.runs.map((run) => runs.indexOf(run)).join("")}`);
}

test("an id joins scopes and events, and a permission request goes to the latest call like it", () => {
  expect(
    joined(
      "PreToolUse user ls none a",
      "PreToolUse user ls none b",
      "PreToolUse user rm none c",
      "PreToolUse project ls none b",
      "PermissionRequest project ls deny",
      "PermissionRequest user ls",
      "PostToolUse user rm none c",
    ),
  ).toEqual(["none 0", "deny 1345", "none 26"]);
});

test("without ids, a retry is another call, and a refused call has no end", () => {
  expect(
    joined(
      "PreToolUse user touch",
      "PreToolUse project touch",
      "PreToolUse user rm",
      "PreToolUse project rm deny",
      "PreToolUse project rm deny",
      "PreToolUse user rm",
      "PostToolUse user touch-with-a-name",
    ),
  ).toEqual(["none 016", "deny 23", "deny 45"]);
});

test("a request that no earlier hook saw is not given to another call", () => {
  expect(joined("PreToolUse user ls none a", "PermissionRequest user rm deny")).toEqual(["none 0", "deny 1"]);
});
