import { CLAUDE_CODE_EVENTS as CLAUDE } from "../claude-code/wire/events.ts";
import type { Profile } from "../contract.ts";
import { copilotHome } from "./paths.ts";

export const profile: Profile = {
  name: "copilot",
  label: "Copilot CLI",
  runsEntriesOf: "claude-code",
  // Hooks that were written for Claude Code run here, so each event takes what it takes there, as far as it can.
  events: {
    PreToolUse: { ...CLAUDE.PreToolUse, asksAtOnce: true },
    // It fires even for calls that need no approval, so silence does not mean that the user is asked.
    PermissionRequest: {
      verbs: ["deny", "preapprove", "warn", "halt"],
      tool: true,
      guard: true,
      fields: CLAUDE.PermissionRequest.fields,
    },
    PostToolUse: CLAUDE.PostToolUse,
    PostToolUseFailure: CLAUDE.PostToolUseFailure,
    UserPromptSubmit: CLAUDE.UserPromptSubmit,
    Stop: CLAUDE.Stop,
    SubagentStop: CLAUDE.SubagentStop,
    SubagentStart: CLAUDE.SubagentStart,
    SessionStart: CLAUDE.SessionStart,
    SessionEnd: CLAUDE.SessionEnd,
    // It ignores a block here.
    PreCompact: { verbs: ["warn"], match: "trigger" },
    Notification: CLAUDE.Notification,
  },
  hookSettings: {
    project: ["**/.github/hooks", "**/.github/copilot/settings.json", "**/.github/copilot/settings.local.json"],
    user: ["/hooks", "/settings.json", "/config.json"],
    userDir: copilotHome,
  },
  folderVariable: "COPILOT_HOME",
  // Claude Code sends no time, and always names a transcript of its own.
  sent: ({ timestamp, transcript_path: transcript }) =>
    timestamp !== undefined && (typeof transcript !== "string" || transcript.endsWith("/events.jsonl")),
};
