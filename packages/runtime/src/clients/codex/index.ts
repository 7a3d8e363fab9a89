import { isRecord } from "../../errors.ts";
import { type Client, eventSpec } from "../client.ts";
import { decodePayload } from "../wire.ts";
import { encode } from "./encode.ts";
import { CODEX_EVENTS, TRANSLATIONS } from "./events.ts";

export const codex: Client = {
  name: "codex",
  label: "Codex",
  optionsKey: "codex",
  events: CODEX_EVENTS,
  translations: TRANSLATIONS,
  fields: { suppressOutput: "boolean" },
  // In the server's name and the tool's alike. Underscores next to the two that join them are dropped.
  toolName: (name) => (name.startsWith("mcp__") ? name.replaceAll(/\W/g, "_").replaceAll(/_{3,}/g, "__") : name),
  toolRegex: (source) => source.replaceAll(/\\.|\[(?:\\.|[^\]\\])*\]|-/g, orUnderscore),
  sent: (payload) =>
    isRecord(payload) &&
    Object.hasOwn(CODEX_EVENTS, String(payload.hook_event_name)) &&
    ("turn_id" in payload || /(?:^|\/)rollout-[^/]*$/.test(String(payload.transcript_path))),
  decode: (payload) => decodePayload(payload, CODEX_EVENTS),
  encode: (event, verdict) => encode(event, eventSpec(codex, event.hook_event_name), verdict),
};

/** A part of a regular expression that stands for a hyphen or a dot must take the underscore that Codex puts there. */
function orUnderscore(part: string): string {
  if (!/^(?:\[|\\?[-.])/.test(part)) return part;
  const regex = new RegExp(part);
  return (regex.test("-") || regex.test(".")) && !regex.test("_") ? `(?:${part}|_)` : part;
}
