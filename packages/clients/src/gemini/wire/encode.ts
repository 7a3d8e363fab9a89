import {
  haltFields,
  NEEDS_APPROVAL,
  nestedReply,
  paragraphs,
  setFields,
  stopFeedback,
} from "../../common/wire/reply-parts.ts";
import type { Verdict } from "../../common/wire/verdict.ts";
import type { Client, Payload, Reply } from "../../contract.ts";
import { toOwnEvent } from "./events.ts";
import { isInteractive } from "./prompts.ts";
import { toGeminiCall } from "./tools.ts";

export const TRANSLATIONS: Client["translations"] = {
  PreToolUse: {
    ask: "Asks in the terminal UI. Anywhere else it denies, and says that approval is needed",
    preapprove: "Grants nothing: approval is asked for as usual",
    addContext: "Sent with the call's result",
  },
  PostToolUse: { block: "Sent as context, so that the model keeps the tool's result" },
  PostToolUseFailure: { block: "Sent as context" },
};

export function encode(payload: Payload, verdict: Verdict): Reply {
  const { hook_event_name: event, error } = payload;
  const { reasons, contexts, halts, warnings, native } = verdict;
  const general = {
    suppressOutput: native.suppressOutput,
    systemMessage: paragraphs(warnings),
    ...haltFields(verdict),
  };
  const blocking = (reason: string | undefined): object => ({ ...general, decision: reason && "block", reason });
  const withContext = (fields: object, texts: string[]): Reply =>
    nestedReply(toOwnEvent(event), fields, { additionalContext: paragraphs(texts) });
  switch (event) {
    case "PreToolUse":
      return beforeTool(payload, verdict, general);
    case "UserPromptSubmit":
      return withContext(blocking(paragraphs(reasons)), contexts);
    case "Stop":
      // On Claude Code context keeps the agent going too, and a halt wins over both.
      return setFields(blocking(halts.length > 0 ? undefined : stopFeedback([...reasons, ...contexts])));
    default: {
      const texts = [...reasons, ...contexts];
      // Context is dropped from a tool's error, so the error is replaced by itself and the context. An exit code is none.
      const isError = typeof error === "string" && !error.startsWith("Exit code ") && texts.length > 0;
      return isError ? setFields(blocking(paragraphs([error, ...texts]))) : withContext(general, texts);
    }
  }
}

function beforeTool(payload: Payload, verdict: Verdict, general: object): Reply {
  const { decision, reasons, contexts, warnings, input } = verdict;
  const isQuestion = decision === "ask" || decision === "defer";
  // With nobody to answer it, a question hangs the client.
  if (decision === "deny" || (isQuestion && !isInteractive(payload))) {
    const reason = paragraphs([...reasons, ...(isQuestion ? [NEEDS_APPROVAL] : []), ...contexts]);
    return setFields({ ...general, decision: "deny", reason });
  }
  // Its prompt shows the message, and not the reason.
  const question = isQuestion && { decision: "ask", systemMessage: paragraphs([...reasons, ...warnings]) };
  const tool_input = input && toGeminiCall({ tool_name: payload.tool_name ?? "", tool_input: input }).args;
  return nestedReply(
    "BeforeTool",
    { ...general, ...question },
    { tool_input, additionalContext: paragraphs(contexts) },
  );
}
