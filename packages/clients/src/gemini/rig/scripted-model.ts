import type { ServerResponse } from "node:http";
import { type ModelServer, sendError, sendJson, startModelServer } from "../../common/rig/model-server.ts";
import { uniqueId } from "../../common/rig/samples.ts";
import { isScriptedError, replyOf, type ScriptedToolCall, type ScriptedTurn } from "../../common/rig/script.ts";
import { toGeminiCall } from "../wire/tools.ts";

/** One message of a conversation in the Gemini API. */
export interface GeminiContent {
  role: string;
  parts: {
    text?: string;
    functionCall?: { id: string; name: string; args: object };
    functionResponse?: { id: string; name: string; response: { output?: string; error?: string } };
  }[];
}

/** What Gemini CLI sends to the model. */
export interface GeminiRequest {
  contents: GeminiContent[];
  tools?: object[];
  [field: string]: unknown;
}

/** The model's turns, in order. Once they run out, it says "Done.". Calls are in kit's vocabulary. */
export type GeminiScript = readonly ScriptedTurn<GeminiRequest>[];

export interface GeminiModel extends ModelServer {
  requests: GeminiRequest[];
  /** The calls that it made, by the id that each was given. */
  calls: Map<string, ScriptedToolCall>;
}

/** Starts a stand-in for the Gemini API on loopback. */
export async function startGeminiModel(script: GeminiScript): Promise<GeminiModel> {
  const requests: GeminiRequest[] = [];
  const calls = new Map<string, ScriptedToolCall>();

  function partOf(step: string | ScriptedToolCall): GeminiContent["parts"][number] {
    if (typeof step === "string") return { text: step };
    const id = uniqueId("call");
    calls.set(id, step);
    // Gemini refuses an edit that has no instruction.
    const tool_input = { ...(step.tool === "Edit" && { instruction: "Replace the text." }), ...step.input };
    return { functionCall: { id, ...toGeminiCall({ tool_name: step.tool, tool_input }) } };
  }

  async function answer(body: GeminiRequest, response: ServerResponse): Promise<void> {
    // A request that offers no tools, such as one for a summary, is not part of the conversation.
    const serial = body.tools?.length ? requests.push(body) : 0;
    const reply = await replyOf(script[serial - 1], body);
    if (isScriptedError(reply)) return sendError(response, reply);
    const chunk = JSON.stringify(candidate([reply].flat().map(partOf), serial));
    response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${chunk}\n\n`);
  }

  const server = await startModelServer<GeminiRequest>({
    ":streamGenerateContent": answer,
    ":generateContent": (_body, response) => sendJson(response, candidate([{ text: "ok" }], 0)),
    ":countTokens": (_body, response) => sendJson(response, { totalTokens: 100 }),
  });
  return { ...server, requests, calls };
}

function candidate(parts: GeminiContent["parts"], serial: number): object {
  return {
    candidates: [{ index: 0, content: { role: "model", parts }, finishReason: "STOP" }],
    // Different for each request, so that sums can be checked.
    usageMetadata: {
      promptTokenCount: 1000 * serial,
      candidatesTokenCount: 10 * serial,
      totalTokenCount: 1010 * serial,
    },
  };
}
