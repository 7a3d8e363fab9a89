import { resolve } from "node:path";
import { askClients, ignoreMissing, SESSIONS, type SubagentOrigin } from "@kit/clients/sessions";
import { callOf, readAgentCalls } from "./agent-calls.ts";
import { readSubagentMeta } from "./agents.ts";
import { firstPromptIn } from "./read/stream.ts";

/** Who a subagent is, as far as its own files and its parent's transcript say. */
export interface SubagentIdentity extends SubagentOrigin {
  type: string | undefined;
  prompt: string | undefined;
  toolUseId: string | undefined;
}

/**
 * Identifies the subagent whose transcript this is, even one not written yet. A main transcript gives `undefined`.
 * With `lastBytes`, only that much of its parent's transcript is searched.
 */
export async function identifySubagent(
  transcriptPath: string,
  lastBytes?: number,
): Promise<SubagentIdentity | undefined> {
  const path = resolve(transcriptPath);
  const origin = await askClients((client) => client.subagentAt?.(path));
  if (!origin) return undefined;
  const { client, agentId, parentPath } = origin;
  const { agentType, toolUseId } = await readSubagentMeta(path);
  const prompt = SESSIONS.get(client)?.parentHoldsPrompt ? undefined : await firstPromptIn(path).catch(ignoreMissing);
  // The parent's transcript may be large, so it is read only for what is still unknown.
  const needsParent = parentPath && !(agentType && toolUseId && prompt);
  const calls = needsParent ? await readAgentCalls(parentPath, lastBytes).catch(ignoreMissing) : undefined;
  const call = callOf({ agentId, toolUseId, prompt }, calls ?? []);
  return {
    ...origin,
    type: agentType ?? call?.subagentType,
    prompt: prompt ?? call?.prompt,
    toolUseId: toolUseId ?? call?.toolUseId,
  };
}
