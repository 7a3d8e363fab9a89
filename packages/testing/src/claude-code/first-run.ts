import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ClientCommand } from "../rig/run-client.ts";

/** Records the answers to what Claude Code asks a new user: its welcome, the API key, and trust in the folder. */
export function settleFirstRun({ cwd, env }: ClientCommand, home: string): void {
  const folder = env.CLAUDE_CONFIG_DIR || home;
  const file = join(folder, ".claude.json");
  const state = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  const project = realpathSync(cwd);
  const settled = {
    ...state,
    hasCompletedOnboarding: true,
    // The client knows a key by its end.
    customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY?.slice(-20)] },
    projects: { ...state.projects, [project]: { ...state.projects?.[project], hasTrustDialogAccepted: true } },
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify(settled));
}
