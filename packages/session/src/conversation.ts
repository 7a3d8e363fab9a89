import type { SDKAssistantMessage, SDKMessage, SDKUserMessage } from "@anthropic-ai/claude-agent-sdk";
import { todosAfter } from "./todos.ts";
import type { ChatMessage, SessionEvent, Todo, ToolCall } from "./types.ts";
import { UsageMeter } from "./usage.ts";

/** What has been said and spent so far, built from the SDK's messages. */
export class Conversation {
  messages: ChatMessage[] = [];
  readonly meter: UsageMeter = new UsageMeter();
  todos: readonly Todo[] = [];
  tools: readonly string[] = [];
  model?: string;
  backgroundTasks = 0;

  readonly #openCalls = new Map<string, { call: ToolCall; message: ChatMessage }>();
  readonly #emit: (event: SessionEvent) => void;

  constructor(emit: (event: SessionEvent) => void) {
    this.#emit = emit;
  }

  /** Whether the client may have a shell command running. */
  get runsCommands(): boolean {
    return this.backgroundTasks > 0 || [...this.#openCalls.values()].some(({ call }) => call.name === "Bash");
  }

  /** The client has exited, so nothing that it started is still running. */
  interrupted(asked: boolean): void {
    this.backgroundTasks = 0;
    this.#openCalls.clear();
    this.meter.ended(asked);
  }

  add(message: ChatMessage): void {
    this.messages.push(message);
    this.#emit({ type: "message_added", message });
  }

  take(message: SDKMessage): void {
    if (message.type === "stream_event") {
      const { event, parent_tool_use_id: parent } = message;
      if (!parent && event.type === "content_block_delta" && event.delta.type === "text_delta")
        this.#emit({ type: "text_delta", text: event.delta.text });
    } else if (message.type === "assistant") this.#takeReply(message);
    else if (message.type === "user") this.#takeResults(message);
    else if (message.type === "result") this.meter.record(message, this.model);
    else if (message.type === "conversation_reset") this.meter.cleared();
    else if (message.type !== "system") return;
    else if (message.subtype === "init") [this.model, this.tools] = [message.model, message.tools];
    else if (message.subtype === "background_tasks_changed") this.backgroundTasks = message.tasks.length;
    else if (message.subtype === "informational") this.#emit({ type: "notice", text: message.content });
  }

  #takeReply({ uuid, message: { content }, parent_tool_use_id: parent, error }: SDKAssistantMessage): void {
    // The client presents an API error as a reply. Leave it out: it is reported as the send's error.
    if (error) return;
    const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("");
    const toolCalls = content.flatMap((block) =>
      block.type === "tool_use" ? { id: block.id, name: block.name, input: block.input as ToolCall["input"] } : [],
    );
    if (!text && toolCalls.length === 0) return;
    const message: ChatMessage = {
      id: uuid,
      role: "assistant",
      content: text,
      toolCalls,
      attachments: [],
      parentToolUseId: parent ?? undefined,
      timestamp: Date.now(),
    };
    for (const call of toolCalls) this.#openCalls.set(call.id, { call, message });
    this.add(message);
  }

  #takeResults({ message: { content }, tool_use_result: output }: SDKUserMessage): void {
    for (const block of typeof content === "string" ? [] : content) {
      const open = block.type === "tool_result" && this.#openCalls.get(block.tool_use_id);
      if (!open) continue;
      const { call, message } = open;
      this.#openCalls.delete(call.id);
      const text = Array.isArray(block.content)
        ? block.content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n")
        : (block.content ?? "");
      const result = (call.result = { content: text, isError: block.is_error === true });
      this.#emit({
        type: "tool_result_updated",
        messageId: message.id,
        toolUseId: call.id,
        toolName: call.name,
        result,
      });

      // A subagent's TodoWrite list is its own, whereas tasks are shared.
      if (result.isError || (message.parentToolUseId && call.name === "TodoWrite")) continue;
      const todos = todosAfter(this.todos, call, output);
      if (todos) this.#emit({ type: "todo_updated", todos: (this.todos = todos) });
    }
  }
}
