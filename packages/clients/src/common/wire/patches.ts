import { resolve } from "node:path";
import type { Payload } from "../../contract.ts";
import type { ToolCall } from "./tool-call.ts";

/** With some models a client changes files only by patch. A deleted file is an Edit that leaves nothing. */
export function splitPatch(event: Payload): Payload[] {
  const cwd = typeof event.cwd === "string" ? event.cwd : "";
  const [, ...parts] = String(event.tool_input?.command).split(/^\s*\*\*\* (Add|Update|Delete) File:(.*)$/m);
  const calls: ToolCall[] = [];
  for (let at = 0; at < parts.length; at += 3) {
    const [kind, path = "", body = ""] = parts.slice(at, at + 3);
    const movedTo = /^\s*\*\*\* Move to:(.*)$/m.exec(body)?.[1];
    for (const file of movedTo ? [path, movedTo] : [path])
      calls.push(callOf(resolve(cwd, file.trim()), body, kind === "Add"));
  }
  return calls.map((call) => ({ ...event, ...call }));
}

/** The call that a unified diff of one file stands for. */
export function callOfDiff(path: string, diff: string): ToolCall {
  const start = diff.indexOf("\n@@");
  return callOf(path, start < 0 ? "" : diff.slice(start), /^create file mode/m.test(diff));
}

/** Several hunks become one Edit. */
function callOf(file_path: string, hunks: string, creates: boolean): ToolCall {
  const lines = hunks.split("\n");
  const side = (mark: string): string =>
    lines.flatMap((line) => (line[0] === mark || line[0] === " " ? `${line.slice(1)}\n` : [])).join("");
  return creates
    ? { tool_name: "Write", tool_input: { file_path, content: side("+") } }
    : { tool_name: "Edit", tool_input: { file_path, old_string: side("-"), new_string: side("+") } };
}
