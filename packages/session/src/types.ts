/** An image (PNG, JPEG, GIF or WebP), a PDF or a text file. */
export interface AttachmentPayload {
  name?: string;
  /** Such as `image/png`, `application/pdf` or `text/markdown`. */
  mediaType: string;
  /** The bytes, or their base64. */
  data: Uint8Array | string;
}

export interface ToolResult {
  /** Its text. */
  content: string;
  isError: boolean;
}

export interface ToolCall {
  id: string;
  name: string;
  input: Record<string, unknown>;
  /** Set once the call has ended. */
  result?: ToolResult;
}

/** What the user sent, or one piece of the model's reply. */
export interface ChatMessage {
  id: string;
  role: "user" | "assistant";
  /** Its text, which is empty if it only calls a tool. */
  content: string;
  toolCalls: ToolCall[];
  attachments: Omit<AttachmentPayload, "data">[];
  /** In a subagent's message: the call that started the subagent. */
  parentToolUseId?: string;
  /** Milliseconds since 1970. */
  timestamp: number;
}

export interface Todo {
  /** Only the task tools give one. */
  id?: string;
  content: string;
  status: "pending" | "in_progress" | "completed";
  activeForm?: string;
}

/** Totals for the whole conversation, subagents included. */
export interface Usage {
  /** The sum of the four kinds below. */
  totalTokens: number;
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  /** The client's estimate, in US dollars. */
  totalCost: number;
  /** How many tokens the model's context can hold. 0 before the first reply. */
  contextWindow: number;
}

/** How a send ended. */
export type SendResult = {
  /** In the whole session. */
  messageCount: number;
  /** The last thing that the model said in answer to this send. */
  lastAssistantMessage?: ChatMessage;
  usage: Usage;
} & ({ success: true; error?: never; cancelled?: never } | { success: false; error: string; cancelled: boolean });

export interface SessionInfo {
  sessionId: string;
  /** Whether a send is under way or waiting. */
  isActive: boolean;
  messageCount: number;
  /** Known once the client has started. */
  model?: string;
  tools: readonly string[];
  usage: Usage;
}

export type SessionEvent =
  | { type: "message_added"; message: ChatMessage }
  | { type: "text_delta"; text: string }
  | { type: "tool_result_updated"; messageId: string; toolUseId: string; toolName: string; result: ToolResult }
  | { type: "todo_updated"; todos: readonly Todo[] }
  | { type: "notice"; text: string }
  | ({ type: "session_info" } & SessionInfo);
