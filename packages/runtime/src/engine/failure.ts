import { sep } from "node:path";
import { canRefuse, type EventSpec, type Verdict, verdictOf } from "@kit/clients";
import { KitError, isRecord, messageOf } from "@kit/shared";

const MAX_MESSAGE = 2000;

/** A broken guard holds the action: by asking where the client can, else by refusing. Any other hook only warns. */
export function failureVerdict(message: string, guard: boolean, event: EventSpec): Verdict {
  if (!guard || !canRefuse(event)) return verdictOf({ warnings: [message] });
  // Where the prompt is the client's own, it shows no reason, so the message also goes as a warning.
  const warnings = event.asks && event.verbs.includes("ask") ? [] : [message];
  return verdictOf({ decision: event.asks ? "ask" : "deny", reasons: [message], warnings });
}

/** An error as one short text that ends with the place in the user's own code. */
export function describeError(error: unknown): string {
  const message = messageOf(error).slice(0, MAX_MESSAGE);
  let thrown = error;
  while (thrown instanceof KitError) thrown = thrown.cause;
  const place = isRecord(thrown) && typeof thrown.stack === "string" ? usersFrame(thrown.stack) : undefined;
  return place && !message.includes(place) ? `${message} (at ${place})` : message;
}

function usersFrame(stack: string): string | undefined {
  const ownFolder = `${import.meta.dirname}${sep}`;
  // The column is left out: compiling keeps lines, not columns.
  for (const [, place = ""] of stack.matchAll(
    /^\s+at (?:.*? \()?(?:async )?(?:file:\/\/)?((?:\/|\w:\\).*:\d+):\d+\)?$/gm,
  )) {
    if (!place.startsWith(ownFolder) && !place.includes(`${sep}node_modules${sep}`)) return place;
  }
  return undefined;
}
