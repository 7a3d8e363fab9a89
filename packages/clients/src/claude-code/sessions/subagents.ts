import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { SubagentMeta } from "@kit/schemas/transcripts";
import { parseObject, textOf } from "@kit/shared";
import type { SubagentOrigin } from "../../common/sessions/contract.ts";
import { ignoreMissing } from "../../common/sessions/errors.ts";
import { firstRecord, textOrEmpty } from "../../common/sessions/files.ts";

export function startsSubagent(tool: string): boolean {
  return tool === "Agent" || tool === "Task";
}

/** The id in the name of a subagent's file. */
export function agentIdOf(path: string): string | undefined {
  return /^agent-(.+)\.jsonl$/.exec(basename(path))?.[1];
}

/** Subagents got files of their own in the course of the 2.0 series. */
export async function mayHoldSubagents(path: string): Promise<boolean> {
  const first = await firstRecord(path, (record) => typeof record.cwd === "string");
  return /^(?:[01]\.|2\.0\.)/.test(textOf(first?.version) ?? "0.");
}

export function subagentPath(parentPath: string, agentId: string): string {
  const name = `agent-${basename(agentId)}.jsonl`;
  const beside = join(dirname(parentPath), name);
  return existsSync(beside) ? beside : join(parentPath.replace(/\.jsonl$/, ""), "subagents", name);
}

/** The file need not exist: the client writes it only after the SubagentStart hooks end. */
export async function subagentAt(path: string): Promise<SubagentOrigin | undefined> {
  const agentId = agentIdOf(path);
  if (!agentId) return undefined;
  const first = await firstRecord(path, (record) => typeof record.sessionId === "string").catch(ignoreMissing);
  const sessionFolder = /^(.*)[/\\]subagents[/\\]/.exec(path)?.[1];
  const sessionId = textOf(first?.sessionId) ?? basename(sessionFolder ?? "");
  const parentPath = `${sessionFolder ?? join(dirname(path), basename(sessionId))}.jsonl`;
  return { client: "claude-code", agentId, sessionId, parentPath, cwd: textOf(first?.cwd) };
}

export async function subagentMeta(path: string): Promise<SubagentMeta | undefined> {
  const meta = parseObject(await textOrEmpty(`${path.replace(/\.jsonl$/, "")}.meta.json`));
  return meta && (await import("@kit/schemas/transcripts")).subagentMetaSchema.safeParse(meta).data;
}
