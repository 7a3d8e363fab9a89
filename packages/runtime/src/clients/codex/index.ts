import { isRecord } from "../../errors.ts";
import { type Client, eventSpec } from "../client.ts";
import { decodePayload } from "../wire.ts";
import { encode, textLimits } from "./encode.ts";
import { CODEX_EVENTS, TRANSLATIONS } from "./events.ts";
import { isAliasOf, plainNames, toolName, toolRegex } from "./tool-names.ts";

export const codex: Client = {
  name: "codex",
  label: "Codex",
  optionsKey: "codex",
  events: CODEX_EVENTS,
  translations: TRANSLATIONS,
  addsUpEntries: true,
  fields: { suppressOutput: "boolean" },
  toolName,
  toolRegex,
  plainNames,
  isAliasOf,
  textLimits,
  sent: (payload) =>
    isRecord(payload) &&
    Object.hasOwn(CODEX_EVENTS, String(payload.hook_event_name)) &&
    ("turn_id" in payload || /(?:^|\/)rollout-[^/]*$/.test(String(payload.transcript_path))),
  decode: (payload) => decodePayload(payload, CODEX_EVENTS),
  encode: (event, verdict) => encode(event, eventSpec(codex, event.hook_event_name), verdict),
};
