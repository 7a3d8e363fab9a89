import { isRecord } from "@kit/shared";
import { decodePayload, paragraphs, setFields } from "../common/wire/reply-parts.ts";
import type { Client } from "../contract.ts";
import { profile } from "./profile.ts";

export const wire: Client = {
  ...profile,
  unguardedNotice:
    "kit does not guard VS Code's Local agent: none of kit's hooks run on its calls. It does guard Claude Code, Codex and Copilot CLI.",
  translations: {},
  fields: {},
  toolName: (name) => name,
  textLimits: () => [],
  decode: (payload) =>
    decodePayload(isRecord(payload) ? { hook_event_name: payload.hookEventName, ...payload } : payload, profile.events),
  encode: (_event, { warnings }) => setFields({ systemMessage: paragraphs(warnings) }),
};
