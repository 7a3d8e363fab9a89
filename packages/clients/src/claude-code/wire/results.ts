import { isRecord, parseObject } from "@kit/shared";
import type { CallOutcome, Payload } from "../../contract.ts";

/** A subagent's events name the main transcript, but its results go to its own. */
export function fileFor({ transcript_path: main, agent_id: agent }: Payload): string | undefined {
  if (typeof main !== "string") return undefined;
  return typeof agent === "string" ? main.replace(/\.jsonl$/, () => `/subagents/agent-${agent}.jsonl`) : main;
}

export function marksOf(toolUseId: string): { ended: string; refused: string } {
  return { ended: `"tool_use_id":${JSON.stringify(toolUseId)}`, refused: '"toolDenialBeforeRun":true' };
}

export function outcomeIn(line: string, toolUseId: string): CallOutcome | undefined {
  if (!line.includes(toolUseId)) return undefined;
  const record = parseObject(line);
  if (record?.type !== "user" || !isRecord(record.message)) return undefined;
  const blocks: unknown[] = [record.message.content].flat();
  if (!blocks.some((block) => isRecord(block) && block.tool_use_id === toolUseId)) return undefined;
  return record.toolDenialKind ? "refused" : "approved";
}
