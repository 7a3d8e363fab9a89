import {
  nestedReply,
  outputText,
  paragraphs,
  setFields,
  STOP_NOW,
  stopFeedback,
} from "../../common/wire/reply-parts.ts";
import type { Verdict } from "../../common/wire/verdict.ts";
import type { Client, Payload, Reply } from "../../contract.ts";
import { toCopilotCall } from "./tools.ts";

export const TRANSLATIONS: Client["translations"] = {
  PreToolUse: { halt: "Denies the call; the turn goes on, and the model is told to stop" },
  PostToolUse: {
    block: "Sent as context, so that the model keeps the tool's result",
    halt: "The turn goes on, and the model is told to stop",
  },
  PostToolUseFailure: { block: "Sent as context" },
  UserPromptSubmit: { halt: "Drops the prompt" },
  Notification: { addContext: "Sent as a new prompt" },
};

/** Copilot reads `hookSpecificOutput` only before a tool call. Everywhere else the fields go at the top level. */
export function encode({ hook_event_name: event, tool_name = "" }: Payload, verdict: Verdict): Reply {
  const { decision, reasons, input, contexts, halts, native } = verdict;
  const systemMessage = paragraphs(verdict.warnings);
  const stop = halts.length > 0 ? [STOP_NOW] : [];
  switch (event) {
    case "PreToolUse": {
      // Copilot cannot put a call off, so the user is asked instead.
      const permissionDecision = decision === "defer" ? "ask" : decision;
      const rewritten = input && decision !== "deny" ? toCopilotCall({ tool_name, tool_input: input }) : undefined;
      const specific = {
        permissionDecision,
        permissionDecisionReason: paragraphs([...reasons, ...stop]),
        updatedInput: rewritten?.input,
        additionalContext: paragraphs(contexts),
      };
      return nestedReply(event, { systemMessage }, specific);
    }
    case "PermissionRequest": {
      const denial = { behavior: "deny", message: paragraphs(reasons), interrupt: halts.length > 0 || undefined };
      const answer = decision === "deny" ? denial : decision === "allow" ? { behavior: "allow" } : {};
      return setFields({ ...answer, systemMessage });
    }
    case "UserPromptSubmit": {
      const reason = paragraphs([...reasons, ...halts]);
      return setFields({ decision: reason && "block", reason, additionalContext: paragraphs(contexts), systemMessage });
    }
    case "Stop":
    case "SubagentStop": {
      // On Claude Code context keeps the agent going too, and a halt wins over both.
      const reason = halts.length > 0 ? undefined : stopFeedback([...reasons, ...contexts]);
      return setFields({ decision: reason && "block", reason, systemMessage });
    }
    default: {
      const output = native.updatedToolOutput ?? native.updatedMCPToolOutput;
      return setFields({
        modifiedResult:
          output === undefined ? undefined : { resultType: "success", textResultForLlm: outputText(output) },
        additionalContext: paragraphs([...reasons, ...halts, ...stop, ...contexts]),
        systemMessage,
      });
    }
  }
}
