/** A piece of a message. Other kinds, such as images, also occur: check `type` first. */
export type ContentBlock =
  | { type: "text"; text: string }
  | { type: "tool_use"; id: string; name: string; input: object }
  | { type: "tool_result"; tool_use_id: string; content?: string | ContentBlock[]; is_error?: boolean };

/** One message of a conversation. */
export interface Message {
  role: string;
  content: string | ContentBlock[];
}

/** The body of a request to the Messages API. */
export interface MessagesRequest {
  model: string;
  messages: Message[];
  system?: string | ContentBlock[];
  tools?: { name: string }[];
  stream?: boolean;
  [field: string]: unknown;
}

/** A reply of the Messages API. */
export interface AssistantMessage {
  id: string;
  type: "message";
  role: "assistant";
  model: string;
  content: Exclude<ContentBlock, { type: "tool_result" }>[];
  stop_reason: "tool_use" | "end_turn";
  stop_sequence: null;
  usage: Record<"input_tokens" | "output_tokens" | "cache_creation_input_tokens" | "cache_read_input_tokens", number> &
    Record<string, unknown>;
}

export function blocksOf(content: Message["content"] = []): ContentBlock[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

/** The text blocks and tool results in `content`, as one string. */
export function textOf(content: Message["content"] | undefined): string {
  return blocksOf(content)
    .flatMap((block) => {
      if (block.type === "text") return block.text;
      return block.type === "tool_result" ? textOf(block.content) : [];
    })
    .join("\n");
}
