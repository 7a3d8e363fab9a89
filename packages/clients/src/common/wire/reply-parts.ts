import { isRecord, KitError } from "@kit/shared";
import type { Verdict } from "./verdict.ts";
import type { EventSpec, Payload } from "../../contract.ts";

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

/** Several hooks' texts as one field of a reply, which is left out when there are none. */
export function paragraphs(texts: readonly string[]): string | undefined {
  return texts.length > 0 ? texts.join("\n\n") : undefined;
}

/** The fields that end the agent's turn. */
export function haltFields({ halts }: Verdict): object {
  return halts.length > 0 ? { continue: false, stopReason: paragraphs(halts) } : {};
}

/** One JSON reply, without its unset fields, or nothing if none is set. */
export function serialize(event: string, general: object, specific: object): string {
  const hasSpecific = Object.values(specific).some((value) => value !== undefined);
  const text = JSON.stringify({
    ...general,
    hookSpecificOutput: hasSpecific ? { hookEventName: event, ...specific } : undefined,
  });
  return text === "{}" ? "" : text;
}
