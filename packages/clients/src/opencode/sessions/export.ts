import { fieldsOf, isRecord, type JsonObject, recordsOf, textOf } from "@kit/shared";
import { ignoreMissing, TranscriptError } from "../../common/sessions/errors.ts";
import { askOpenCode } from "./program.ts";

const FRESH_MS = 30_000;

/** One account of a session reads it several times. An export may hold secrets, so it is kept in memory alone. */
let latest: { id: string; lines: JsonObject[]; time: number } | undefined;

export function forgetExport(): void {
  latest = undefined;
}

/**
 * A session as a transcript's lines: `{ openCodeSession }`, and then each `{ message }` followed by a `{ part }` for each
 * of its parts. A subagent's lines have `agentId`, and follow the call that started it.
 */
export async function linesOf(id: string): Promise<JsonObject[]> {
  if (latest?.id === id && Date.now() - latest.time < FRESH_MS) return latest.lines;
  const session = await exportOf(id);
  const lines = [{ openCodeSession: session.info }, ...(await bodyOf(session, undefined, new Set([id])))];
  latest = { id, lines, time: Date.now() };
  return lines;
}

async function exportOf(id: string): Promise<JsonObject> {
  if (!/^\w+$/.test(id)) throw new TranscriptError("not-found", `"${id}" is not the id of an OpenCode session.`);
  const session = fieldsOf(await askOpenCode(["export", id]));
  if (isRecord(session.info) && Array.isArray(session.messages)) return session;
  throw new TranscriptError("damaged", `"opencode export ${id}" printed a form that kit does not know. Update kit.`);
}

async function bodyOf(session: JsonObject, agentId: string | undefined, seen: Set<string>): Promise<JsonObject[]> {
  const lines: JsonObject[][] = [];
  for (const { info, parts } of recordsOf(session.messages)) {
    const { id, role, agent, time, path } = fieldsOf(info);
    const origin = { agentId, agent, role, messageId: id, time, cwd: fieldsOf(path).cwd };
    lines.push([{ agentId, message: info }]);
    for (const part of recordsOf(parts)) {
      lines.push([{ ...origin, part }]);
      const childId = subagentOf(part);
      if (!childId || seen.has(childId)) continue;
      seen.add(childId);
      const child = await exportOf(childId).catch(ignoreMissing);
      // A fork copies the calls of its original, whose subagents stay the original's.
      if (child && fieldsOf(child.info).parentID === fieldsOf(session.info).id)
        lines.push(await bodyOf(child, childId, seen));
    }
  }
  return lines.flat();
}

/** The session of the subagent that a part of a message started. */
export function subagentOf({ tool, state }: JsonObject): string | undefined {
  return tool === "task" ? textOf(fieldsOf(fieldsOf(state).metadata).sessionId) : undefined;
}
