// What a kit process must still know after a call, of what it saw before it.
import type { Call } from "@kit/checkpoints/looks";
import type { Payload } from "@kit/clients";
import { fileStore, inputHash } from "@kit/runtime/engine";
import type { Observing } from "./watch.ts";

export interface CallNote {
  key: string;
  id: string;
  /** The checkouts that it works in. The agent may be elsewhere by the time that it ends. */
  dirs: string[];
  /** The paths that its text names and that were there. */
  existed: string[];
  /** By source: the hooks that were to report on it. None if the person was asked about the call. */
  watching: Record<string, string[]>;
  ended?: true;
}

/** Enough for the calls that a model and its subagents make at once, and for the rest of a long command. */
const MAX_NOTES = 100;
const store = () => fileStore("calls");

export function notesOf({ session_id }: Payload): CallNote[] {
  const kept = store().get(String(session_id));
  return Array.isArray(kept) ? (kept as CallNote[]) : [];
}

export function noteOf(event: Payload): CallNote | undefined {
  const key = keyOf(event);
  return notesOf(event).findLast((note) => note.key === key);
}

/** Notes a call, together with any other process that answers it. Where the client gives it no id, it gets one. */
export function noteCall(
  { event, source }: Observing,
  found: Pick<CallNote, "dirs" | "existed">,
  hooks: string[],
): CallNote {
  const key = keyOf(event);
  const id = event.tool_use_id === key ? key : `${key}-${Date.now().toString(36)}`;
  let note: CallNote = { key, id, ...found, watching: { [source.name]: hooks } };
  store().update(String(event.session_id), () => {
    const notes = notesOf(event);
    const shared = notes.find((one) => one.key === key && !one.ended);
    if (shared) note = { ...note, id: shared.id, watching: { ...shared.watching, ...note.watching } };
    return [...notes.filter((one) => one.key !== key), note].slice(-MAX_NOTES);
  });
  return note;
}

/** So that the same call, made again, gets an id of its own. */
export function noteEnd(event: Payload, { key, id }: CallNote): void {
  if (id === key) return;
  store().update(String(event.session_id), () =>
    notesOf(event).map((note) => (note.id === id ? { ...note, ended: true } : note)),
  );
}

export function callOf({ event, client }: Observing, id: string): Call {
  const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  const turn = text(event.turn_id ?? event.prompt_id);
  const session = String(event.session_id);
  return { session, id, turn, agent: text(event.agent_id), tool: event.tool_name, client: client.name };
}

function keyOf({ tool_use_id, tool_name, tool_input = {}, agent_id }: Payload): string {
  if (typeof tool_use_id === "string") return tool_use_id;
  const fields = Object.keys(tool_input).sort();
  return inputHash([agent_id, tool_name, fields.map((field) => tool_input[field])]);
}
