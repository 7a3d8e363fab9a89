import { CLAUDE_CODE_EVENTS as CLAUDE } from "../claude-code/wire/events.ts";
import type { Profile } from "../contract.ts";
import { geminiHome } from "./paths.ts";

export const profile: Profile = {
  name: "gemini",
  label: "Gemini CLI",
  events: {
    PreToolUse: { ...CLAUDE.PreToolUse, asksAtOnce: true, dropsContext: true },
    PostToolUse: { verbs: CLAUDE.PostToolUse.verbs, tool: true },
    PostToolUseFailure: CLAUDE.PostToolUseFailure,
    UserPromptSubmit: { verbs: CLAUDE.UserPromptSubmit.verbs, readsText: true },
    Stop: CLAUDE.Stop,
    SessionStart: { verbs: CLAUDE.SessionStart.verbs, match: "source", readsText: true },
    SessionEnd: CLAUDE.SessionEnd,
    PreCompact: { verbs: ["warn"], match: "trigger" },
    Notification: { verbs: ["warn"], match: "notification_type" },
  },
  hookSettings: {
    // It reads .gemini/.env at start, and a variable there can withdraw its trust in the folder.
    project: ["**/.gemini/settings.json", "**/.gemini/.env"],
    user: ["/settings.json", "/trustedFolders.json", "/.env", "/extensions"],
    userDir: geminiHome,
  },
  folderVariable: "GEMINI_CLI_HOME",
  // Its transcripts are in a folder named chats. The path is empty if it records none.
  sent: ({ timestamp, transcript_path: path }) =>
    typeof timestamp === "string" &&
    typeof path === "string" &&
    (path === "" || path.replaceAll("\\", "/").includes("/chats/session-")),
};
