import type { Verdict } from "../../common/wire/verdict.ts";
import type { EventSpec, Payload, Reply, TextLimit } from "../../contract.ts";
import { haltFields, NEEDS_APPROVAL, nestedReply, paragraphs, STOP_NOW } from "../../common/wire/reply-parts.ts";

/** Codex discards a reply with one key too many and then goes ahead, so each event gets only what it is known to take. */
export function encode({ hook_event_name: event }: Payload, spec: EventSpec, verdict: Verdict): Reply {
  if (event === "SessionEnd" || spec.verbs.length === 0) return undefined;
  if (spec.tool) return encodeToolEvent(event, verdict);

  const systemMessage = paragraphs(verdict.warnings);
  const reason = paragraphs(verdict.reasons);
  if (event === "Interrupt") return nestedReply(event, { systemMessage }, {});
  if (event === "SubagentStart")
    return nestedReply(event, unhalted(event, verdict), { additionalContext: paragraphs(verdict.contexts) });
  if (event === "PreCompact" && reason)
    return nestedReply(event, { continue: false, stopReason: reason, systemMessage }, {});

  const general = { ...haltFields(verdict), systemMessage };
  // At Stop, context keeps the agent going on Claude Code. Only a block does that here.
  const objection = spec.loops ? paragraphs([...verdict.reasons, ...verdict.contexts]) : reason;
  return nestedReply(
    event,
    objection ? { ...general, decision: "block", reason: objection } : general,
    spec.loops ? {} : { additionalContext: paragraphs(verdict.contexts) },
  );
}

/** Codex passes on 2,500 tokens of a hook's message, and about 10,000 of a tool's result. It counts four bytes as one. */
export function textLimits(event: string): TextLimit[] {
  if (event === "PreToolUse" || event === "PermissionRequest") {
    return [
      { fields: ["contexts"], most: 10_000, unit: "bytes" },
      { fields: ["reasons"], most: 40_000, unit: "bytes" },
    ];
  }
  return [{ fields: ["reasons", "halts", "contexts"], most: 10_000, unit: "bytes" }];
}

/** The user's message on an event where `continue: false` would be rejected or ignored. */
function unhalted(event: string, { warnings, halts }: Verdict): object {
  const notice = `kit: a hook asked to end the turn, which Codex cannot do on ${event}: ${paragraphs(halts)}`;
  return { systemMessage: paragraphs(halts.length > 0 ? [...warnings, notice] : warnings) };
}

function encodeToolEvent(event: string, verdict: Verdict): Reply {
  const { decision, reasons, input, contexts, halts } = verdict;
  const general = unhalted(event, verdict);
  const stop = halts.length > 0 ? [STOP_NOW] : [];

  // A block would replace the tool's result, and in code mode end the model's script.
  if (event === "PostToolUse")
    return nestedReply(event, general, { additionalContext: paragraphs([...reasons, ...halts, ...stop, ...contexts]) });

  if (event === "PermissionRequest") {
    // With no decision, the client shows its prompt.
    const answer =
      decision === "deny"
        ? { behavior: "deny", message: paragraphs([...reasons, ...stop]) }
        : decision === "allow" && { behavior: "allow" };
    return nestedReply(event, general, { decision: answer || undefined });
  }
  const refused = decision !== undefined && decision !== "allow";
  const reason = paragraphs([...reasons, ...(refused && decision !== "deny" ? [NEEDS_APPROVAL] : []), ...stop]);
  // A new input is taken only with "allow", which here grants nothing, and "allow" only with a new input.
  const answer = refused
    ? { permissionDecision: "deny", permissionDecisionReason: reason }
    : input && { permissionDecision: "allow", updatedInput: input };
  return nestedReply(event, general, { ...answer, additionalContext: paragraphs(contexts) });
}
