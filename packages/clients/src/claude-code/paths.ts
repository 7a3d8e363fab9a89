import { resolve } from "node:path";
import { homeDir } from "@kit/shared";

/** Where Claude Code keeps what it remembers of each project, and the user's own MCP servers. */
export function claudeStateFile(): string {
  return resolve(process.env.CLAUDE_CONFIG_DIR || homeDir(), ".claude.json");
}
