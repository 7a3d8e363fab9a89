// A client that runs another's entries may start kit several times for one event: from the shared settings, from the
// local ones and from its own. Each entry runs the same hooks, so only the first to answer needs to.
import { type Payload, type Verdict, verdictOf } from "@kit/clients";
import { fileStore } from "../engine/file-store.ts";
import { inputHash } from "../log/questions.ts";

interface Answered {
  /** Hashes of the event, as it came and as it was rewritten. */
  events: string[];
  entry: string;
  /** It denied a tool call. */
  denied: boolean;
}

/** Enough for the calls that a model makes at once. */
const MAX_KEPT = 100;

/**
 * Set if another entry has answered this event: what is left to say. That is nothing, since a second question or remark
 * would reach the user too. Only a call's denial is repeated, for a client that carried on after it.
 *
 * When the same entry meets an event again, that is a second call which looks like the first.
 */
export function earlierAnswer(owner: string, entry: string, event: Payload): Verdict | undefined {
  const hash = hashOf(event);
  const earlier = answersIn(fileStore(`answers ${owner}`).get(String(event.session_id))).findLast(({ events }) =>
    events.includes(hash),
  );
  if (!earlier || earlier.entry === entry) return undefined;
  return verdictOf(
    earlier.denied ? { decision: "deny", reasons: ["kit: a hook has denied this call. See: kit logs"] } : {},
  );
}

/** Call it once the reply has been sent: an entry that dies before that must leave the event to the next. */
export function noteAnswer(owner: string, entry: string, event: Payload, verdict: Verdict): void {
  const events = [event, ...(verdict.input ? [{ ...event, tool_input: verdict.input }] : [])].map(hashOf);
  const denied = event.hook_event_name === "PreToolUse" && verdict.decision === "deny";
  fileStore(`answers ${owner}`).update(String(event.session_id), (kept) =>
    [...answersIn(kept), { events, entry, denied }].slice(-MAX_KEPT),
  );
}

function answersIn(kept: unknown): Answered[] {
  return Array.isArray(kept) ? kept.filter((one: Partial<Answered> | null) => Array.isArray(one?.events)) : [];
}

/** Leaves out what the first reply can change: the tool's result, and the order of a rewritten input's fields. */
function hashOf(event: Payload): string {
  const input = Object.entries(event.tool_input ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return inputHash({ ...event, tool_response: undefined, tool_input: input });
}
