import { CLAUDE_CODE_EVENTS as CLAUDE } from "../claude-code/wire/events.ts";
import type { Profile } from "../contract.ts";
import { piHome } from "./paths.ts";

export const profile: Profile = {
  name: "pi",
  label: "pi",
  events: {
    PreToolUse: { ...CLAUDE.PreToolUse, asksAtOnce: true },
    PostToolUse: CLAUDE.PostToolUse,
    PostToolUseFailure: CLAUDE.PostToolUseFailure,
    UserPromptSubmit: CLAUDE.UserPromptSubmit,
    Stop: CLAUDE.Stop,
    SessionStart: CLAUDE.SessionStart,
    SessionEnd: CLAUDE.SessionEnd,
    PreCompact: CLAUDE.PreCompact,
    PostCompact: CLAUDE.PostCompact,
  },
  // Any extension or package runs in the shim's process, and settings can add more of them or leave the shim out.
  hookSettings: {
    project: ["**/.pi/extensions", "**/.pi/npm", "**/.pi/git", "**/.pi/settings.json"],
    user: ["/extensions", "/npm", "/git", "/settings.json", "/trust.json"],
    userDir: piHome,
  },
  sent: ({ shim }) => shim === "pi",
};
