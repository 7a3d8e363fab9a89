import { type ModelServer, sendError, sendJson, startModelServer } from "../../common/rig/model-server.ts";
import { uniqueId } from "../../common/rig/samples.ts";
import { isScriptedError, replyOf, type ScriptedTurn } from "../../common/rig/script.ts";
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
  /** The `usage` that a reply reports, from which the client works out its cost. Default: a few hundred tokens. */
  usage?: (request: MessagesRequest) => Partial<AssistantMessage["usage"]>;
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
export interface ScriptedModel extends ModelServer {
  /** Grows as the client asks. */
  requests: ModelRequest[];
}

/** Starts a stand-in for the Anthropic Messages API on loopback. Close it when done. */
export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
  const threads: ThreadedScript = isTurnList(script) ? { main: script } : script;
  const { main = [], subagents = {}, side = "ok", pauseMs = 0 } = threads;
  const mainTurns = main.values();
  const subagentTurns = Object.entries(subagents).map(([key, turns]) => ({ key, turns: turns.values() }));
  const requests: ModelRequest[] = [];

  function nextTurn(body: MessagesRequest): { thread: string; turn: Turn | undefined } {
    if (!body.tools?.length) return { thread: "side", turn: side };
    const opening = textOf(body.messages.find((message) => message.role === "user")?.content);
    const subagent = subagentTurns.find(({ key }) => opening.includes(key));
    return { thread: subagent?.key ?? "main", turn: (subagent?.turns ?? mainTurns).next().value };
  }

  const server = await startModelServer<MessagesRequest>({
    "/v1/messages/count_tokens": (body, response) =>
      sendJson(response, { input_tokens: Math.ceil(JSON.stringify(body).length / 4) }),
    async "/v1/messages"(body, response) {
      const { thread, turn } = nextTurn(body);
      const record: ModelRequest = { thread, body };
      const serial = requests.push(record);
      const reply = await replyOf(turn, body);
      if (isScriptedError(reply)) return sendError(response, reply);

      record.reply = buildMessage(reply, body.model, serial);
      Object.assign(record.reply.usage, threads.usage?.(body));
      response.setHeader("request-id", uniqueId("req"));
      return body.stream ? streamMessage(response, record.reply, pauseMs) : sendJson(response, record.reply);
    },
  });
  return { ...server, requests };
}

function isTurnList(script: Script): script is readonly Turn[] {
  return Array.isArray(script);
}
