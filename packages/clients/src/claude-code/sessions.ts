import { textOf, userDir } from "@kit/shared";
import { textIn } from "../common/sessions/content.ts";
import type { Sessions } from "../common/sessions/contract.ts";
import { listSessions, sessionAt } from "./sessions/find.ts";
import { mayHoldSubagents, startsSubagent, subagentAt, subagentMeta, subagentPath } from "./sessions/subagents.ts";

export const sessions: Sessions = {
  folder: userDir,
  list: listSessions,
  sessionAt,
  decoder: async (path) => new (await import("./sessions/decoder.ts")).ClaudeDecoder(path),
  requests: async (...args) => (await import("./sessions/usage.ts")).requestsOf(...args),
  typedIn: (prompt) =>
    prompt.replaceAll(/^<(ide_\w+)>[^]*?<\/\1>\s*/gm, "").replace(/^<bash-input>([^]*)<\/bash-input>$/, "!$1"),
  subagentTask: ({ tool_name, tool_input: input }) =>
    startsSubagent(tool_name)
      ? {
          subagentType: textOf(input.subagent_type) ?? "general-purpose",
          description: textIn(input.description),
          prompt: textIn(input.prompt),
        }
      : undefined,
  mayHoldSubagents,
  subagentPath,
  subagentAt,
  subagentMeta,
  subagentDefinition: async (type, cwd) => (await import("./sessions/agent-definition.ts")).findDefinition(type, cwd),
};
