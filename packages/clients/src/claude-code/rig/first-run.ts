import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ClientCommand } from "../../common/rig/run-client.ts";

/** Records the answers to what Claude Code asks a new user: its welcome, the API key, and trust in the folder. */
export function skipFirstRun({ cwd, env }: ClientCommand, home: string): void {
  const folder = env.CLAUDE_CONFIG_DIR || home;
  const file = join(folder, ".claude.json");
  const state = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  const project = realpathSync(cwd);
  const answered = {
    ...state,
    hasCompletedOnboarding: true,
    // The client identifies a key by its last 20 characters.
    customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY?.slice(-20)] },
    projects: { ...state.projects, [project]: { ...state.projects?.[project], hasTrustDialogAccepted: true } },
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify(answered));
}
