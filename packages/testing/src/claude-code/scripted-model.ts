import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { uniqueId } from "../rig/ids.ts";
import { sendJson, startLoopbackServer, type LoopbackServer } from "../rig/loopback.ts";
import { isScriptedError, type ScriptedTurn } from "../rig/script.ts";
import { textOf, type AssistantMessage, type MessagesRequest } from "./messages.ts";
import { buildMessage, streamMessage } from "./reply.ts";

/** What the model says when Claude Code asks it once. */
export type Turn = ScriptedTurn<MessagesRequest>;

/** A script with more than one conversation. */
export interface ThreadedScript {
  main?: readonly Turn[];
  /** A conversation plays a subagent's turns when its first user message contains that key. */
  subagents?: Record<string, readonly Turn[]>;
  /** Answers every request that offers no tools, such as those of prompt hooks. Default: `"ok"`. */
  side?: Turn;
  /** A wait after each streamed block, so that the client acts on half a message, as in real use. */
  pauseMs?: number;
}

/** The model's turns, in order. When they run out it says "Done.", which ends the conversation. */
export type Script = readonly Turn[] | ThreadedScript;

/** One request for a message, and its answer. */
export interface ModelRequest {
  /** `"main"`, `"side"`, or a subagent's key. */
  thread: string;
  body: MessagesRequest;
  /** Absent when the turn was an error. */
  reply?: AssistantMessage;
}

/** A running stand-in for the model. */
export interface ScriptedModel extends LoopbackServer {
  /** Grows as the client asks. */
  requests: ModelRequest[];
  /** What the script's own functions threw, such as failed assertions. The client got a 400 for each. */
  errors: unknown[];
}

/** Starts a stand-in for the Anthropic Messages API on loopback. Close it when done. */
export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
  const threads: ThreadedScript = isTurnList(script) ? { main: script } : script;
  const { main = [], subagents = {}, side = "ok", pauseMs = 0 } = threads;
  const mainTurns = main.values();
  const subagentTurns = Object.entries(subagents).map(([key, turns]) => ({ key, turns: turns.values() }));
  const requests: ModelRequest[] = [];
  const errors: unknown[] = [];

  function nextTurn(body: MessagesRequest): { thread: string; turn: Turn } {
    if (!body.tools?.length) return { thread: "side", turn: side };
    const opening = textOf(body.messages.find((message) => message.role === "user")?.content);
    const subagent = subagentTurns.find(({ key }) => opening.includes(key));
    return { thread: subagent?.key ?? "main", turn: (subagent?.turns ?? mainTurns).next().value ?? "Done." };
  }

  async function play(turn: Turn, body: MessagesRequest) {
    try {
      return typeof turn === "function" ? await turn(body) : turn;
    } catch (error) {
      errors.push(error);
      throw error;
    }
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await text(request);
    const path = request.url?.split("?")[0];
    if (path === "/v1/messages/count_tokens") {
      return sendJson(response, 200, { input_tokens: Math.ceil(raw.length / 4) });
    }
    if (path !== "/v1/messages") return sendError(response, 404, `No route for ${path}`);

    const body = JSON.parse(raw) as MessagesRequest;
    const { thread, turn } = nextTurn(body);
    const record: ModelRequest = { thread, body };
    const serial = requests.push(record);
    const reply = await play(turn, body);
    if (isScriptedError(reply)) return sendError(response, reply.status, reply.message);

    record.reply = buildMessage(reply, body.model, serial);
    response.setHeader("request-id", uniqueId("req"));
    return body.stream ? streamMessage(response, record.reply, pauseMs) : sendJson(response, 200, record.reply);
  }

  const server = await startLoopbackServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendError(response, 400, String(error));
    });
  });
  return { ...server, requests, errors };
}

function isTurnList(script: Script): script is readonly Turn[] {
  return Array.isArray(script);
}

function sendError(response: ServerResponse, status: number, message: string): void {
  sendJson(response, status, { type: "error", error: { type: "invalid_request_error", message } });
}
