import type { Verdict } from "../../engine/verdict.ts";
import type { EventSpec, Payload } from "../client.ts";
import { haltFields, NEEDS_APPROVAL, paragraphs, serialize } from "../wire.ts";

export function encode({ hook_event_name: event }: Payload, spec: EventSpec, verdict: Verdict): string {
  // The client takes the whole of stdout for the path, so nothing else may be said.
  if (event === "WorktreeCreate") {
    const { worktreePath } = verdict.native;
    return typeof worktreePath === "string" ? worktreePath : "";
  }

  const { suppressOutput, terminalSequence, ...native } = verdict.native;
  const general = {
    ...haltFields(verdict),
    systemMessage: paragraphs(verdict.warnings),
    suppressOutput,
    terminalSequence,
  };
  const reason = paragraphs(verdict.reasons);
  const additionalContext = paragraphs(verdict.contexts);

  if (event === "PermissionRequest") return serialize(event, general, { decision: permissionAnswer(verdict) });

  if (spec.verbs.includes("deny")) {
    const decision = verdict.decision === "ask" && !spec.asks ? "deny" : verdict.decision;
    const why = decision === verdict.decision ? "" : `\n\n${NEEDS_APPROVAL}`;
    return serialize(event, general, {
      permissionDecision: decision,
      permissionDecisionReason: reason && reason + why,
      updatedInput: decision === "deny" ? undefined : verdict.input,
      additionalContext,
    });
  }

  if (verdict.decision !== "deny") return serialize(event, general, { ...native, additionalContext });
  // Another hook's acceptance of an elicitation must not outlive the block.
  const unanswered = { ...native, action: undefined, content: undefined };
  return serialize(event, { ...general, decision: "block", reason }, { ...unanswered, additionalContext });
}

function permissionAnswer({ decision, reasons, halts, input, native }: Verdict): object | undefined {
  // With no decision, the client shows its prompt.
  if (decision === undefined || decision === "ask") return undefined;
  if (decision === "allow")
    return { behavior: "allow", updatedInput: input, updatedPermissions: native.updatedPermissions };
  return { behavior: "deny", message: paragraphs(reasons), interrupt: halts.length > 0 || undefined };
}
