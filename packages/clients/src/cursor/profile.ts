import { homeDir } from "@kit/shared";
import { CLAUDE_CODE_EVENTS as CLAUDE } from "../claude-code/wire/events.ts";
import type { Profile } from "../contract.ts";

export const profile: Profile = {
  name: "cursor",
  label: "Cursor",
  runsEntriesOf: "claude-code",
  events: {
    // It accepts a question here, but does not ask it.
    PreToolUse: { verbs: CLAUDE.PreToolUse.verbs, tool: true, guard: true },
    PostToolUse: CLAUDE.PostToolUse,
    UserPromptSubmit: CLAUDE.UserPromptSubmit,
    Stop: CLAUDE.Stop,
    SubagentStop: CLAUDE.SubagentStop,
    SessionStart: CLAUDE.SessionStart,
    SessionEnd: CLAUDE.SessionEnd,
  },
  hookSettings: { project: ["**/.cursor/hooks.json"], user: ["/hooks.json"], userDir: () => `${homeDir()}/.cursor` },
  sent: (payload) => "cursor_version" in payload || "workspace_roots" in payload,
};
