import { userInfo } from "node:os";
import { join, resolve } from "node:path";
import type { Options } from "@anthropic-ai/claude-agent-sdk";

/** The client's home folder, which need not be this process's. */
export function homeOf({ env = process.env }: Pick<Options, "env">): string {
  return env.HOME || userInfo().homedir;
}

/** Where the client keeps the user's settings and transcripts. */
export function configDirOf({ cwd, env = process.env }: Pick<Options, "env"> & { cwd: string }): string {
  return resolve(cwd, env.CLAUDE_CONFIG_DIR || join(homeOf({ env }), ".claude"));
}
