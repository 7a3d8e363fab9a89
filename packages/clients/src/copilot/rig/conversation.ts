import type { ToolResult } from "../../common/rig/script.ts";
import type { ChatModel } from "../../common/rig/chat-model.ts";

/** One line of the output of `copilot --output-format json`. */
export interface CopilotStreamEvent {
  type: string;
  data?: Record<string, unknown>;
  [field: string]: unknown;
}

/** The `data` of a `tool.execution_complete` event. */
interface Completion {
  toolCallId?: string;
  success?: boolean;
  shellExecution?: { exitCode: number };
  result?: { content: string };
  error?: { message: string };
}

/** What Copilot puts after the output of a command. */
const FOOTER = /\s*<shellId: \S+ completed with exit code \d+>$/;

/** Pairs each call with its result, in the order of the calls. A call that never got one is left out. */
export function collectToolResults({ calls }: ChatModel, events: CopilotStreamEvent[]): ToolResult[] {
  const completions = events.flatMap(({ type, data }): Completion[] =>
    type === "tool.execution_complete" && data ? [data] : [],
  );
  return [...calls].flatMap(([id, { tool, input = {} }]) => {
    const done = completions.find(({ toolCallId }) => toolCallId === id);
    if (!done) return [];
    const text = (done.result?.content ?? done.error?.message ?? "").replace(FOOTER, "");
    return { tool, input, text, isError: !done.success || Boolean(done.shellExecution?.exitCode) };
  });
}
