import type { ServerResponse } from "node:http";
import { type ModelServer, sendError, sendJson, startModelServer } from "./model-server.ts";
import { uniqueId } from "./samples.ts";
import { isScriptedError, replyOf, type ScriptedToolCall, type ScriptedTurn } from "./script.ts";
import { joinMessages } from "./output.ts";

/** One message of a conversation in the Chat Completions API. */
export interface ChatMessage {
  role: string;
  content?: string | { type: string; text?: string }[] | null;
  tool_calls?: object[];
  [field: string]: unknown;
}

/** What a client sends to the model. */
export interface ChatRequest {
  model: string;
  messages: ChatMessage[];
  tools?: object[];
  stream?: boolean;
  [field: string]: unknown;
}

/** The model's turns, in order. When they run out it says "Done.", which ends the conversation. */
export type ChatScript = readonly ScriptedTurn<ChatRequest>[];

/** One request from the client, and its answer. */
export interface ChatExchange {
  body: ChatRequest;
  /** Absent when the turn was an error. */
  reply?: ChatMessage;
}

export interface ChatModel extends ModelServer {
  requests: ChatExchange[];
  /** The script's calls, by the id that each was given. */
  calls: Map<string, ScriptedToolCall>;
}

/** Starts a stand-in for the OpenAI Chat Completions API on loopback. `nativeCall` puts a call in the client's words. */
export async function startChatModel(
  script: ChatScript,
  nativeCall: (call: ScriptedToolCall) => { name: string; input: unknown },
): Promise<ChatModel> {
  const requests: ChatExchange[] = [];
  const calls = new Map<string, ScriptedToolCall>();

  function toolCall(call: ScriptedToolCall, index: number): object {
    const id = uniqueId("call");
    calls.set(id, call);
    const { name, input } = nativeCall(call);
    if (typeof input === "string") return { index, id, type: "custom", custom: { name, input } };
    return { index, id, type: "function", function: { name, arguments: JSON.stringify(input) } };
  }

  async function answer(body: ChatRequest, response: ServerResponse): Promise<void> {
    // A request that offers no tools, such as one for the session's title, is not part of the conversation.
    if (!body.tools?.length) return send(response, body, { role: "assistant", content: "ok" }, 0);
    const record: ChatExchange = { body };
    const serial = requests.push(record);
    const reply = await replyOf(script[serial - 1], body);
    if (isScriptedError(reply)) return sendError(response, reply);

    const steps = [reply].flat();
    const made = steps.filter((step) => typeof step !== "string").map(toolCall);
    const content = steps.filter((step) => typeof step === "string").join("\n") || null;
    record.reply = { role: "assistant", content, ...(made.length > 0 && { tool_calls: made }) };
    send(response, body, record.reply, serial);
  }

  return { ...(await startModelServer({ "/v1/chat/completions": answer })), requests, calls };
}

function send(response: ServerResponse, { model, stream }: ChatRequest, message: ChatMessage, serial: number): void {
  // Different for each request, so that sums can be checked.
  const usage = { prompt_tokens: 1000 * serial, completion_tokens: 10 * serial, total_tokens: 1010 * serial };
  const head = { id: uniqueId("chatcmpl"), created: Math.floor(Date.now() / 1000), model, usage };
  const choice = { index: 0, finish_reason: message.tool_calls ? "tool_calls" : "stop" };
  if (!stream) return sendJson(response, { ...head, object: "chat.completion", choices: [{ ...choice, message }] });
  const chunk = { ...head, object: "chat.completion.chunk", choices: [{ ...choice, delta: message }] };
  response
    .writeHead(200, { "content-type": "text/event-stream" })
    .end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
}

/** The text of all messages that the model was sent. */
export function chatText({ requests }: ChatModel): string {
  // The first message is the system prompt.
  return joinMessages(requests.map(({ body }) => ({ texts: body.messages.slice(1).map(textOf) })));
}

function textOf({ content }: ChatMessage): string {
  return Array.isArray(content) ? content.flatMap(({ text }) => text ?? []).join("\n") : (content ?? "");
}
