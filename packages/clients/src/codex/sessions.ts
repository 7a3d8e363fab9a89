import { textOf } from "@kit/shared";
import { textIn } from "../common/sessions/content.ts";
import type { Sessions } from "../common/sessions/contract.ts";
import { codexHome } from "./paths.ts";
import { listSessions, sessionAt, subagentAt } from "./sessions/find.ts";

const LINE_TYPES = new Set<unknown>(["session_meta", "turn_context", "response_item", "event_msg"]);

/** Codex calls a transcript a rollout, and keeps one for each thread: the main agent or a subagent. */
export const sessions: Sessions = {
  folder: codexHome,
  list: listSessions,
  recognises: ({ type }) => LINE_TYPES.has(type),
  sessionAt,
  decoder: async (_, first) => new (await import("./sessions/decoder.ts")).CodexDecoder(first),
  requests: async (found, scan) => (await import("./sessions/usage.ts")).requestsOf(found, scan),
  typedIn: (prompt) => prompt.replace(/^\s*# [^]*\n## My request for Codex:/, ""),
  subagentTask: ({ tool_name, tool_input: input }) =>
    tool_name === "spawn_agent" || tool_name === "collaborationspawn_agent"
      ? {
          subagentType: textOf(input.agent_type) ?? "default",
          description: textIn(input.task_name),
          prompt: textIn(input.message),
        }
      : undefined,
  parentHoldsPrompt: true,
  subagentAt,
};
