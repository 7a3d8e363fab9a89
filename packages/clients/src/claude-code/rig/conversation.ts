import { joinMessages } from "../../common/rig/output.ts";
import type { ToolResult } from "../../common/rig/script.ts";
import { blocksOf, textOf, type Message } from "./messages.ts";
import type { ModelRequest } from "./scripted-model.ts";

/** One line of the client's `stream-json` output. */
export interface ClaudeStreamEvent {
  type: string;
  subtype?: string;
  [field: string]: unknown;
}

/** Pairs each call with its result, in the order of the calls. A call that never got one is left out. */
export function collectToolResults(requests: ModelRequest[], events: ClaudeStreamEvent[]): ToolResult[] {
  // Requests cover every subagent. Events also cover a last call, and come later here
  // because they hold a result without the reminders that the client appends for the model.
  const messages = [
    ...requests.flatMap(({ body }) => body.messages),
    ...events.filter(({ type }) => type === "user").map(({ message }) => message as Message),
  ];
  const results = new Map(
    messages
      .flatMap(({ content }) => blocksOf(content))
      .filter((block) => block.type === "tool_result")
      .map((block) => [block.tool_use_id, { text: textOf(block.content), isError: block.is_error ?? false }]),
  );
  return requests
    .flatMap(({ reply }) => reply?.content ?? [])
    .filter((block) => block.type === "tool_use")
    .flatMap(({ id, name, input }) => {
      const result = results.get(id);
      return result ? { tool: name, input, ...result } : [];
    });
}

export function collectModelText(requests: ModelRequest[]): string {
  return joinMessages(
    requests.map(({ thread, body }) => ({ thread, texts: body.messages.map(({ content }) => textOf(content)) })),
  );
}
