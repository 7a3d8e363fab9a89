// A client that runs another's entries may start kit several times for one event: from the shared settings, from the
// local ones and from its own. Each entry runs the same hooks, so only the first to answer needs to.
import { type Payload, type Verdict, verdictOf } from "@kit/clients";
import { fileStore } from "../engine/file-store.ts";
import { inputHash } from "../log/questions.ts";

interface Answered {
  /** Hashes of the event, as it came and as it was rewritten. */
  events: string[];
  entry: string;
  decision?: "deny" | "ask";
}

/** Enough for the calls that a model makes at once. */
const MAX_KEPT = 100;

/**
 * Set if another entry has answered this event: what is left to say. An objection is repeated, in case the client heeds
 * only one reply. When the same entry meets an event again, that is a second call which looks like the first.
 */
export function earlierAnswer(owner: string, entry: string, event: Payload): Verdict | undefined {
  const hash = hashOf(event);
  const earlier = answersIn(fileStore(`answers ${owner}`).get(String(event.session_id))).findLast(({ events }) =>
    events.includes(hash),
  );
  if (!earlier || earlier.entry === entry) return undefined;
  const { decision } = earlier;
  return verdictOf(decision && { decision, reasons: ["kit: a hook has objected to this call. kit log says why."] });
}

/** Call it once the reply has been sent: an entry that dies before that must leave the event to the next. */
export function noteAnswer(owner: string, entry: string, event: Payload, verdict: Verdict, isGuarded: boolean): void {
  const events = [event, ...(verdict.input ? [{ ...event, tool_input: verdict.input }] : [])].map(hashOf);
  const objects = isGuarded && verdict.decision !== undefined && verdict.decision !== "allow";
  const decision = objects ? (verdict.decision === "ask" ? "ask" : "deny") : undefined;
  fileStore(`answers ${owner}`).update(String(event.session_id), (kept) =>
    [...answersIn(kept), { events, entry, decision }].slice(-MAX_KEPT),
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
