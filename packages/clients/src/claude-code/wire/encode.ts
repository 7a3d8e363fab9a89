import type { Verdict } from "../../common/wire/verdict.ts";
import type { EventSpec, Payload, Reply } from "../../contract.ts";
import { haltFields, NEEDS_APPROVAL, nestedReply, paragraphs, setFields } from "../../common/wire/reply-parts.ts";

const MAX_NOTIFICATION = 300;

export function encode({ hook_event_name: event }: Payload, spec: EventSpec, verdict: Verdict): Reply {
  // The client takes the whole of stdout for the path, so nothing else may be said.
  if (event === "WorktreeCreate") {
    const { worktreePath } = verdict.native;
    return typeof worktreePath === "string" ? worktreePath : undefined;
  }

  const { suppressOutput, terminalSequence, ...native } = verdict.native;
  const general = {
    ...haltFields(verdict),
    systemMessage: paragraphs(verdict.warnings),
    suppressOutput,
    terminalSequence: terminalSequence ?? (spec.hidesWarnings && notification(verdict.warnings)),
  };
  const reason = paragraphs(verdict.reasons);
  const additionalContext = paragraphs(verdict.contexts);

  if (event === "PermissionRequest") return nestedReply(event, general, { decision: permissionAnswer(verdict) });

  if (spec.verbs.includes("deny")) {
    const decision = verdict.decision === "ask" && !spec.asks ? "deny" : verdict.decision;
    const why = decision === verdict.decision ? "" : `\n\n${NEEDS_APPROVAL}`;
    return nestedReply(event, general, {
      permissionDecision: decision,
      permissionDecisionReason: reason && reason + why,
      updatedInput: decision === "deny" ? undefined : verdict.input,
      additionalContext,
    });
  }

  if (verdict.decision !== "deny") return nestedReply(event, general, { ...native, additionalContext });
  // When one hook blocks an elicitation, another hook's answer to it is not sent.
  const unanswered = { ...native, action: undefined, content: undefined };
  return nestedReply(event, { ...general, decision: "block", reason }, { ...unanswered, additionalContext });
}

/** The code that has a terminal show a desktop notification. */
function notification(warnings: readonly string[]): string | undefined {
  const text = warnings
    .join(" ")
    .replaceAll(/\p{Cc}/gu, " ")
    .slice(0, MAX_NOTIFICATION);
  // A text that began with a digit would be taken for another code.
  return text ? `\u001B]9;${text.startsWith("kit") ? "" : "kit: "}${text}\u0007` : undefined;
}

function permissionAnswer({ decision, reasons, halts, input, native }: Verdict): object | undefined {
  // With no decision, the client shows its prompt.
  if (decision === undefined || decision === "ask") return undefined;
  if (decision === "allow")
    return setFields({ behavior: "allow", updatedInput: input, updatedPermissions: native.updatedPermissions });
  return setFields({ behavior: "deny", message: paragraphs(reasons), interrupt: halts.length > 0 || undefined });
}
