import { text } from "node:stream/consumers";
import { findProjectDir, KitError, parseJson } from "@kit/shared";
import type { AgentStart } from "@kit/transcripts/tracking";

/** The subagent event on stdin, with its project in place of `cwd`. */
export async function readSubagentEvent(name: "SubagentStart" | "SubagentStop"): Promise<AgentStart> {
  const input = process.stdin.isTTY ? "" : (await text(process.stdin)).trim();
  const event = ((input && parseJson(input, "The event on stdin")) || {}) as Record<string, unknown>;
  const field = (key: string): string => (typeof event[key] === "string" ? event[key] : "");
  if (!field("agent_id"))
    throw new KitError("usage", `There is no agent_id on stdin. Pipe a ${name} event in, as JSON.`);
  return {
    agent_id: field("agent_id"),
    agent_type: field("agent_type"),
    session_id: field("session_id"),
    transcript_path: field("transcript_path"),
    cwd: findProjectDir(process.env.CLAUDE_PROJECT_DIR || field("cwd") || process.cwd()),
  };
}
