import { isRecord, KitError } from "@kit/shared";
import type { Verdict } from "./verdict.ts";
import type { EventSpec, Payload, Reply } from "../../contract.ts";

/** Checks the fields that the engine needs. */
export function decodePayload(payload: unknown, events: Readonly<Record<string, EventSpec>>): Payload {
  if (!isRecord(payload) || typeof payload.hook_event_name !== "string") {
    throw new KitError("payload", 'it is not a JSON object with a "hook_event_name"');
  }
  if (events[payload.hook_event_name]?.tool && (typeof payload.tool_name !== "string" || payload.tool_input == null)) {
    throw new KitError("payload", `a ${payload.hook_event_name} event needs a "tool_name" and a "tool_input"`);
  }
  return payload as Payload;
}

export const NEEDS_APPROVAL = "This needs the user's approval, which cannot be asked for here.";

/** For the model, where a client has no way to end the turn. */
export const STOP_NOW = "Stop now: make no more tool calls, and tell the user why.";

/** Several hooks' texts as one field of a reply, which is left out when there are none. */
export function paragraphs(texts: readonly string[]): string | undefined {
  return texts.length > 0 ? texts.join("\n\n") : undefined;
}

/** A tool's output, as a hook gives it in Claude Code's shapes. */
export function outputText(output: unknown): string {
  if (typeof output === "string") return output;
  if (Array.isArray(output)) return output.map(outputText).join("\n");
  const text = isRecord(output) ? (output.stdout ?? output.text) : undefined;
  return typeof text === "string" ? text : JSON.stringify(output);
}

/** The fields that end the agent's turn. */
export function haltFields({ halts }: Verdict): object {
  return halts.length > 0 ? { continue: false, stopReason: paragraphs(halts) } : {};
}

/** The fields that are set, or nothing if none is. */
export function setFields(fields: object): Record<string, unknown> | undefined {
  const set = Object.entries(fields).filter(([, value]) => value !== undefined);
  return set.length > 0 ? Object.fromEntries(set) : undefined;
}

/** A reply in Claude Code's format, which other clients have borrowed. `specific` goes in `hookSpecificOutput`. */
export function nestedReply(event: string, general: object, specific: object): Reply {
  const nested = setFields(specific);
  return setFields({ ...general, hookSpecificOutput: nested && { hookEventName: event, ...nested } });
}

/** What a process prints for a reply. Silence is the empty string. */
export function textOfReply(reply: Reply = ""): string {
  return typeof reply === "string" ? reply : JSON.stringify(reply);
}

/** Some clients submit the reason of a blocked Stop as a prompt. The tag tells it from the user's. */
const FEEDBACK_TAG = "stop_hook_feedback";

export function isStopFeedback(prompt: unknown): boolean {
  return typeof prompt === "string" && prompt.startsWith(`<${FEEDBACK_TAG}>`) && prompt.endsWith(`</${FEEDBACK_TAG}>`);
}

export function stopFeedback(texts: readonly string[]): string | undefined {
  return texts.length > 0 ? `<${FEEDBACK_TAG}>\n${paragraphs(texts)}\n</${FEEDBACK_TAG}>` : undefined;
}
