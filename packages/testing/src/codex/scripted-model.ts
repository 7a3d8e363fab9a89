import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { uniqueId } from "../rig/ids.ts";
import { type LoopbackServer, openEventStream, sendJson, startLoopbackServer } from "../rig/loopback.ts";
import { isScriptedError, type ScriptedToolCall, type ScriptedTurn } from "../rig/script.ts";
import { type ResponseItem, type ResponsesRequest, toItem } from "./items.ts";

/** The model's turns, in order. When they run out it says "Done.", which ends the conversation. */
export type CodexScript = readonly ScriptedTurn<ResponsesRequest>[];

/** One request from Codex, and its answer. */
export interface CodexRequest {
  body: ResponsesRequest;
  /** Absent when the turn was an error. */
  reply?: ResponseItem[];
}

export interface ResponsesModel extends LoopbackServer {
  requests: CodexRequest[];
  /** The script's calls, by the id that each was given. */
  calls: Map<string, ScriptedToolCall>;
  /** What the script threw. The client got a 400 for each. */
  errors: unknown[];
}

/** Starts a stand-in for the OpenAI Responses API on loopback. */
export async function startResponsesModel(script: CodexScript): Promise<ResponsesModel> {
  const requests: CodexRequest[] = [];
  const calls = new Map<string, ScriptedToolCall>();
  const errors: unknown[] = [];

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url !== "/v1/responses") return sendError(response, 404, `No route for ${request.url}`);
    const record: CodexRequest = { body: (await json(request)) as ResponsesRequest };
    const serial = requests.push(record);
    const turn = script[serial - 1] ?? "Done.";
    const reply = typeof turn === "function" ? await turn(record.body) : turn;
    if (isScriptedError(reply)) return sendError(response, reply.status, reply.message);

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

  const server = await startLoopbackServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      errors.push(error);
      sendError(response, 400, String(error));
    });
  });
  return { ...server, requests, calls, errors };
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

function sendError(response: ServerResponse, status: number, message: string): void {
  sendJson(response, status, { error: { type: "invalid_request_error", message } });
}
