import type { EventSpec, Reply } from "../../contract.ts";
import { NEEDS_APPROVAL, outputText, paragraphs, setFields } from "./reply-parts.ts";
import type { Verdict } from "./verdict.ts";

/** What a shim's glue is given for an event. It is the same for every client, since the shim's core reads it too. */
interface ShimReply {
  /** `ask` only where the event `asks`. At a stop, `block` means that the agent must go on, and be told `reason`. */
  decision?: "deny" | "ask" | "allow" | "block";
  reason?: string;
  /** Why the turn must end. */
  stopReason?: string;
  /** The call's whole input, in the client's own fields. The core puts it in place. */
  updatedInput?: Record<string, unknown>;
  /** Text to take the place of a tool's result. */
  updatedOutput?: string;
  additionalContext?: string;
  /** For the user. */
  systemMessage?: string;
}

/** The reply for a shim. `verdict.input` must be in the client's own fields already. */
export function shimReply(spec: EventSpec, verdict: Verdict): Reply {
  const { reasons, contexts, halts, native } = verdict;
  const general = { stopReason: paragraphs(halts), systemMessage: paragraphs(verdict.warnings) };
  if (spec.loops) {
    // On Claude Code context keeps the agent going too, and a halt wins over both.
    const reason = halts.length > 0 ? undefined : paragraphs([...reasons, ...contexts]);
    return setFields({ ...general, decision: reason && "block", reason });
  }
  const isQuestion = verdict.decision === "ask" || verdict.decision === "defer";
  const refusal = spec.verbs.includes("deny") ? "deny" : "block";
  const decision = isQuestion && spec.asks ? "ask" : isQuestion || verdict.decision === "deny" ? refusal : undefined;
  const output = native.updatedToolOutput ?? native.updatedMCPToolOutput;
  return setFields({
    ...general,
    decision: verdict.decision === "allow" ? "allow" : decision,
    reason: paragraphs(isQuestion && !spec.asks ? [...reasons, NEEDS_APPROVAL] : reasons),
    updatedInput: decision === refusal ? undefined : verdict.input,
    updatedOutput: output === undefined ? undefined : outputText(output),
    additionalContext: paragraphs(contexts),
  } satisfies ShimReply);
}
