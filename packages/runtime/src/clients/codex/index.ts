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
  toolName: (name) => (name.startsWith("mcp__") ? name.replaceAll(/\W/g, "_") : name),
  // A hyphen outside a character class may be an underscore here.
  toolRegex: (source) =>
    source.replaceAll(/\\[^-]|\[(?:\\.|[^\]\\])*\]|(\\?-)/g, (text, hyphen) => (hyphen ? "[-_]" : text)),
  sent: (payload) =>
    isRecord(payload) &&
    Object.hasOwn(CODEX_EVENTS, String(payload.hook_event_name)) &&
    ("turn_id" in payload || /(?:^|\/)rollout-[^/]*$/.test(String(payload.transcript_path))),
  decode: (payload) => decodePayload(payload, CODEX_EVENTS),
  encode: (event, verdict) => encode(event, eventSpec(codex, event.hook_event_name), verdict),
};
