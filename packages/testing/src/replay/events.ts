import { hash } from "node:crypto";
import type { Payload } from "@kit/clients";
import { RIGS } from "@kit/clients/rig";
import type { SessionFiles, TextEvent, ToolEvent } from "@kit/transcripts";

/** An event as its client would have sent it, and where it was found. */
export interface PastEvent {
  event: Payload;
  path: string;
  line: number;
  time: string | undefined;
}

/** Turns what transcripts hold into hook events, each once, though a resumed or forked session copies its history. */
export class EventRebuilder {
  prompts = 0;
  calls = 0;
  /** For the digest of each prompt and call seen so far, whether its result was seen too. Nothing else is kept. */
  readonly #seen = new Map<string, boolean>();

  eventsOf(found: TextEvent | ToolEvent, session: SessionFiles, agentType: string | undefined): Payload[] {
    const rules = RIGS.get(session.client)?.replay;
    // What a subagent is told comes from its parent, not from the user.
    if (
      found.kind === "tool" ? rules?.hiddenTools?.includes(found.tool_name) : found.kind !== "prompt" || found.agentId
    )
      return [];
    const key = digest(found);
    const finished = this.#seen.get(key);
    if (finished) return [];
    const base = {
      session_id: session.sessionId,
      transcript_path: session.path,
      cwd: found.cwd ?? session.cwd,
      ...rules?.fields,
      ...(found.agentId && { agent_id: found.agentId, agent_type: found.agentType ?? agentType ?? "" }),
    };
    if (found.kind !== "tool") {
      this.#seen.set(key, true);
      this.prompts++;
      return [{ hook_event_name: "UserPromptSubmit", ...base, prompt: found.text }];
    }

    const { tool_name, tool_input, tool_use_id, result } = found;
    this.#seen.set(key, result !== undefined);
    const events: Payload[] = [];
    if (finished === undefined) {
      this.calls++;
      events.push({ hook_event_name: "PreToolUse", ...base, tool_name, tool_input, tool_use_id });
    }
    const tool_response = result && rules?.response(found, result);
    if (tool_response !== undefined)
      events.push({ hook_event_name: "PostToolUse", ...base, tool_name, tool_input, tool_use_id, tool_response });
    return events;
  }
}

/** The content counts too, since some providers number their calls from one in every session. */
function digest(found: TextEvent | ToolEvent): string {
  const identity =
    found.kind === "tool"
      ? [found.tool_use_id, found.tool_name, found.tool_input]
      : [found.uuid ?? found.messageId ?? found.timestamp, found.text];
  return hash("sha1", JSON.stringify(identity), "base64");
}
