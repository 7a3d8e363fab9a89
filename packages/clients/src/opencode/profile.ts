import { CLAUDE_CODE_EVENTS as CLAUDE } from "../claude-code/wire/events.ts";
import type { Profile } from "../contract.ts";
import { openCodeFolders } from "./paths.ts";

const FILES = ["plugin", "plugins", "tool", "tools", "opencode.json", "opencode.jsonc", "package.json"];

export const profile: Profile = {
  name: "opencode",
  label: "OpenCode",
  events: {
    PreToolUse: { verbs: CLAUDE.PreToolUse.verbs, tool: true, guard: true },
    PermissionRequest: { verbs: ["deny", "preapprove", "warn", "halt"], tool: true, guard: true, asks: true },
    PostToolUse: CLAUDE.PostToolUse,
    UserPromptSubmit: CLAUDE.UserPromptSubmit,
    Stop: CLAUDE.Stop,
    SubagentStart: CLAUDE.SubagentStart,
    SubagentStop: CLAUDE.SubagentStop,
    SessionStart: CLAUDE.SessionStart,
    SessionEnd: CLAUDE.SessionEnd,
  },
  // Any plugin or tool runs in the shim's process, and a config can name more of them.
  hookSettings: {
    project: [...FILES.map((name) => `**/.opencode/${name}`), "opencode.json", "opencode.jsonc"],
    user: [...FILES, "config.json"].map((name) => `/${name}`),
    userDir: openCodeFolders,
  },
  sent: ({ shim }) => shim === "opencode",
};
