import { expect, test } from "vitest";
import { type CallInLog, type Step, type Timeline, withLog } from "../src/index.ts";

const files = { newFiles: [], editedFiles: [], deletedFiles: [], unresolved: [] };
const step = (summary: string, time: number, ended: number, status: Step["status"] = "ok"): Step => {
  return { kind: "tool", lane: 0, line: 1, tool: "Bash", toolUseId: summary, summary, time, ended, status };
};
const call = (summary: string, time: number, verdict = "none", rest = {}): CallInLog => {
  const when = { time: new Date(time).toISOString(), runs: [{ ms: 1, hooks: [] }] };
  return { session: "s", event: "PreToolUse", tool: "Bash", summary, verdict, ...when, ...rest };
};
const timelineOf = (...steps: Step[]): Timeline => ({ lanes: [{ files }], steps, files, problems: [] });

test("parallel calls with no id are told apart by their words and their outcome", () => {
  const timeline = timelineOf(
    step("npm test", 10, 90),
    step("echo a", 10, 90),
    step("echo b", 10, 90, "denied"),
    step("echo c", 100, 110),
  );
  const calls = [call("echo …", 20, "deny"), call("echo …", 30), call("npm test", 40)];
  const { steps } = withLog(timeline, "s", () => calls);
  expect(steps.map(({ logged }) => logged && calls.indexOf(logged))).toEqual([2, 1, 0, undefined]);
});

test("a script that was ended by a refusal gets that one, and one that it caught is a step before the next checkpoint", () => {
  const script = { ...step("script", 10, 50, "denied"), tool: "exec" };
  const timeline = { ...timelineOf(script, step("ls", 60, 70)), checkpoints: [{ id: "1", root: "/", step: 1 }] };
  const calls = [call("caught", 20, "deny", { toolUseId: "x" }), call("fatal", 40, "deny", { toolUseId: "y" })];
  expect(withLog(timeline, "s", () => calls)).toMatchObject({
    steps: [{ logged: calls[1] }, { line: 0, status: "denied", logged: calls[0] }, { summary: "ls" }],
    checkpoints: [{ step: 2 }],
  });
});
