import type { Profile } from "../contract.ts";
import { CLAUDE_CODE_EVENTS } from "./wire/events.ts";

export const profile: Profile = {
  name: "claude-code",
  label: "Claude Code",
  optionsKey: "claudeCode",
  events: CLAUDE_CODE_EVENTS,
};
