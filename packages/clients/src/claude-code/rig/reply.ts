import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { uniqueId } from "../../common/rig/samples.ts";
import { openEventStream } from "../../common/rig/model-server.ts";
import type { ScriptedError, ScriptedReply } from "../../common/rig/script.ts";
import type { AssistantMessage } from "./messages.ts";

export function buildMessage(
  reply: Exclude<ScriptedReply, ScriptedError>,
  model: string,
  serial: number,
): AssistantMessage {
  const content: AssistantMessage["content"] = [reply]
    .flat()
    .map((block) =>
      typeof block === "string"
        ? { type: "text", text: block }
        : { type: "tool_use", id: uniqueId("toolu"), name: block.tool, input: block.input ?? {} },
    );
  return {
    id: uniqueId("msg"),
    type: "message",
    role: "assistant",
    model,
    content,
    stop_reason: content.some((block) => block.type === "tool_use") ? "tool_use" : "end_turn",
    stop_sequence: null,
    // Different on every reply, so that counting one twice shows in a total.
    usage: {
      input_tokens: 100 + serial,
      output_tokens: 20 + serial,
      cache_creation_input_tokens: 300 + serial,
      cache_read_input_tokens: 1000 + serial,
    },
  };
}

export async function streamMessage(
  response: ServerResponse,
  { content, stop_reason, usage, ...head }: AssistantMessage,
  pauseMs: number,
): Promise<void> {
  const send = openEventStream(response);
  // As with the real API, the true output count comes only at the end.
  send("message_start", {
    message: { ...head, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
  });
  for (const [index, block] of content.entries()) {
    if (block.type === "text") {
      send("content_block_start", { index, content_block: { ...block, text: "" } });
      send("content_block_delta", { index, delta: { type: "text_delta", text: block.text } });
    } else {
      const partial_json = JSON.stringify(block.input);
      send("content_block_start", { index, content_block: { ...block, input: {} } });
      send("content_block_delta", { index, delta: { type: "input_json_delta", partial_json } });
    }
    send("content_block_stop", { index });
    if (pauseMs) await sleep(pauseMs);
  }
  send("message_delta", { delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: usage.output_tokens } });
  send("message_stop");
  response.end();
}
