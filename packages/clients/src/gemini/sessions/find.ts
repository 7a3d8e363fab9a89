import { stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type JsonObject, textOf } from "@kit/shared";
import type { SessionFiles, SessionFilter, SubagentOrigin } from "../../common/sessions/contract.ts";
import { skipUnreadable } from "../../common/sessions/errors.ts";
import { firstRecord, namesIn, sessionsAmong, textOrEmpty, transcriptsIn } from "../../common/sessions/files.ts";
import { geminiHome } from "../paths.ts";

export async function listSessions({ id }: SessionFilter): Promise<SessionFiles[]> {
  const root = join(geminiHome(), "tmp");
  const found: SessionFiles[] = [];
  for (const project of await namesIn(root)) found.push(...(await sessionsIn(join(root, project, "chats"), id)));
  return found;
}

/** A file's name ends with the first 8 characters of its session's id. */
async function sessionsIn(chats: string, id: string): Promise<SessionFiles[]> {
  const paths = (await transcriptsIn(chats)).filter((path) => basename(path).includes(id.slice(0, 8)));
  return (await sessionsAmong(paths, sessionAt)).filter(({ sessionId }) => sessionId.startsWith(id));
}

export async function sessionAt(path: string, first: JsonObject): Promise<SessionFiles> {
  const id = textOf(first.sessionId) ?? basename(path, ".jsonl");
  const own = { client: "gemini", path, cwd: await folderOf(path, first), modified: (await stat(path)).mtime } as const;
  if (first.kind === "subagent") return { ...own, sessionId: basename(dirname(path)), agentId: id, subagents: [] };
  const folder = join(dirname(path), basename(id));
  const subagents = (await namesIn(folder))
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => ({ agentId: basename(name, ".jsonl"), path: join(folder, name) }));
  return { ...own, sessionId: id, subagents };
}

export async function subagentAt(path: string): Promise<SubagentOrigin | undefined> {
  const first = await firstRecord(path).catch(skipUnreadable);
  if (first?.kind !== "subagent" || !first.projectHash) return undefined;
  const { client, sessionId, agentId = "", cwd } = await sessionAt(path, first);
  const [parent] = await sessionsIn(dirname(dirname(path)), sessionId);
  return { client, agentId, sessionId, parentPath: parent?.path ?? "", cwd };
}

/** A transcript does not name the folder that it began in. A file in its project's folder does. */
export async function folderOf(path: string, { kind }: JsonObject): Promise<string | undefined> {
  const project = join(path, kind === "subagent" ? "../../.." : "../..");
  return (await textOrEmpty(join(project, ".project_root"))).trim() || undefined;
}
