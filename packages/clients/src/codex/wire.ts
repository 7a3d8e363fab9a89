import { type Client, eventSpec } from "../contract.ts";
import { toolRegex } from "../common/wire/mcp-names.ts";
import { decodePayload } from "../common/wire/reply-parts.ts";
import { profile } from "./profile.ts";
import { encode, textLimits } from "./wire/encode.ts";
import { CODEX_EVENTS, TRANSLATIONS } from "./wire/events.ts";
import { ownHooks } from "./wire/own-hooks.ts";
import { isAliasOf, plainNames, toolName } from "./wire/tool-names.ts";

export const wire: Client = {
  ...profile,
  translations: TRANSLATIONS,
  addsUpEntries: true,
  shellTakesInput: true,
  // A failed MCP call, and a long command that the model does not ask about again.
  omitsResults: true,
  fields: { suppressOutput: "boolean" },
  ownHooks,
  toolName,
  toolRegex,
  plainNames,
  isAliasOf,
  textLimits,
  decode: (payload) => decodePayload(payload, CODEX_EVENTS),
  encode: (event, verdict) => encode(event, eventSpec(wire, event.hook_event_name), verdict),
};
