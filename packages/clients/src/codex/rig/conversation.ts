import { joinMessages } from "../../common/rig/output.ts";
import type { ToolResult } from "../../common/rig/script.ts";
import { textOf } from "./items.ts";
import type { CodexRequest, ResponsesModel } from "./scripted-model.ts";

/** One line of the output of `codex exec --json`. */
export interface CodexStreamEvent {
  type: string;
  item?: { type: string; status?: string; [field: string]: unknown };
  [field: string]: unknown;
}

/** What Codex puts in front of the output of a tool that it did run. */
const HEADER = /^(?:Chunk ID|Exit code|Wall time|Script \w+)\b.*?^Output:\n*/ms;
const FAILED = /^(?:Process exited with code|Exit code:) (?!0$)|^Script failed/m;
const REFUSED = /^(?:[\w ]+ blocked by \w+ hook|unsupported |unable to |failed to )/;

/** Pairs each call with its result, in the order of the calls. Codex marks no result as an error, so that is read from the text. */
export function collectToolResults({ requests, calls }: ResponsesModel, events: CodexStreamEvent[]): ToolResult[] {
  const outputs = new Map(
    requests
      .flatMap(({ body }) => body.input)
      .filter(({ type }) => type.endsWith("_output"))
      .map((item) => [item.call_id, textOf(item)]),
  );
  const mcpFailures = events.flatMap(({ item }) =>
    item?.type === "mcp_tool_call" && item.status === "failed" ? JSON.stringify([item.result, item.error]) : [],
  );
  return [...calls].flatMap(([id, { tool, input = {} }]) => {
    const output = outputs.get(id);
    if (output === undefined) return [];
    const header = HEADER.exec(output);
    const ran = header?.index === 0;
    const text = ran ? output.slice(header[0].length) : output;
    const isError = tool.startsWith("mcp__")
      ? !ran || mcpFailures.some((failure) => failure.includes(JSON.stringify(text)))
      : ran
        ? FAILED.test(header[0])
        : ["Bash", "apply_patch", "exec"].includes(tool) || REFUSED.test(output);
    return { tool, input, text: text.trimEnd(), isError };
  });
}

export function collectModelText(requests: CodexRequest[]): string {
  return joinMessages(
    requests.map(({ body: { input } }) => {
      // The first message is the system prompt.
      const first = input.find(({ type }) => type === "message");
      return { texts: input.map((item) => (item === first && item.role === "developer" ? "" : textOf(item))) };
    }),
  );
}
