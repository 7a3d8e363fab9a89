import { isRecord } from "@kit/shared";
import type { Profile } from "../contract.ts";
import { CODEX_EVENTS } from "./wire/events.ts";

export const profile: Profile = {
  name: "codex",
  label: "Codex",
  optionsKey: "codex",
  events: CODEX_EVENTS,
  sent: (payload) =>
    isRecord(payload) &&
    Object.hasOwn(CODEX_EVENTS, String(payload.hook_event_name)) &&
    ("turn_id" in payload || /(?:^|\/)rollout-[^/]*$/.test(String(payload.transcript_path))),
};
