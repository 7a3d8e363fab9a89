import { userDir } from "@kit/shared";
import type { Profile } from "../contract.ts";
import { CLAUDE_CODE_EVENTS } from "./wire/events.ts";

/** kit's own files are in this client's folder, whichever clients are used. */
const FILES = ["settings.json", "settings.local.json", "hooks", "kit", "kit.json", "kit.local.json", "node_modules"];

export const profile: Profile = {
  name: "claude-code",
  label: "Claude Code",
  optionsKey: "claudeCode",
  events: CLAUDE_CODE_EVENTS,
  hookSettings: {
    project: FILES.map((name) => `**/.claude/${name}`),
    user: [...FILES, "plugins"].map((name) => `/${name}`),
    userDir,
    program: "claude",
  },
  folderVariable: "CLAUDE_CONFIG_DIR",
  // Its own installer names the program after its version.
  processName: /^(?:claude|\d+\.\d+\.\d+$)/,
};
