import type { ServerResponse } from "node:http";
import { type ModelServer, openEventStream, sendError, startModelServer } from "../../common/rig/model-server.ts";
import { uniqueId } from "../../common/rig/samples.ts";
import { isScriptedError, replyOf, type ScriptedToolCall, type ScriptedTurn } from "../../common/rig/script.ts";
import { type ResponseItem, type ResponsesRequest, toItem } from "./items.ts";

/** The model's turns, in order. When they run out it says "Done.", which ends the conversation. */
export type CodexScript = readonly ScriptedTurn<ResponsesRequest>[];

/** One request from Codex, and its answer. */
export interface CodexRequest {
  body: ResponsesRequest;
  /** Absent when the turn was an error. */
  reply?: ResponseItem[];
}

export interface ResponsesModel extends ModelServer {
  requests: CodexRequest[];
  /** The script's calls, by the id that each was given. */
  calls: Map<string, ScriptedToolCall>;
}

/** Starts a stand-in for the OpenAI Responses API on loopback. */
export async function startResponsesModel(script: CodexScript): Promise<ResponsesModel> {
  const requests: CodexRequest[] = [];
  const calls = new Map<string, ScriptedToolCall>();

  async function answer(body: ResponsesRequest, response: ServerResponse): Promise<void> {
    const record: CodexRequest = { body };
    const serial = requests.push(record);
    const reply = await replyOf(script[serial - 1], body);
    if (isScriptedError(reply)) return sendError(response, reply);

    record.reply = [reply].flat().map((step) => {
      const item = toItem(step);
      if (item.call_id && typeof step === "object") calls.set(item.call_id, step);
      return item;
    });
    const id = uniqueId("resp");
    const send = openEventStream(response);
    send("response.created", { response: { id } });
    for (const item of record.reply) send("response.output_item.done", { item });
    send("response.completed", { response: { id, usage: usageOf(serial) } });
    response.end();
  }

  return { ...(await startModelServer({ "/v1/responses": answer })), requests, calls };
}

/** Different for each request, so that sums can be checked. */
function usageOf(serial: number): object {
  return {
    input_tokens: 1000 * serial,
    input_tokens_details: { cached_tokens: 100 * serial },
    output_tokens: 10 * serial,
    output_tokens_details: { reasoning_tokens: serial },
    total_tokens: 1010 * serial,
  };
}
