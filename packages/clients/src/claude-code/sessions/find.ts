import { stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { textOf, userDir } from "@kit/shared";
import { skipUnreadable } from "../../common/sessions/errors.ts";
import { firstRecord, namesIn } from "../../common/sessions/files.ts";
import type { SessionFiles, SessionFilter, SubagentFile } from "../../common/sessions/contract.ts";
import { agentIdOf } from "./subagents.ts";

/** Claude Code cuts a longer folder name here and adds a hash. */
const LONGEST_NAME = 200;

export async function listSessions({ projects, id }: SessionFilter): Promise<SessionFiles[]> {
  const found = [];
  for (const folder of await projectFolders(projects)) found.push(await sessionsInFolder(folder, id));
  return found.flat();
}

/** The folders that may hold sessions begun in or below these projects. Different paths can share a folder's name. */
async function projectFolders(projects?: string[]): Promise<string[]> {
  const root = join(userDir(), "projects");
  const prefixes = projects?.map((project) => project.replaceAll(/[^a-zA-Z0-9]/g, "-").slice(0, LONGEST_NAME));
  const names = await namesIn(root);
  return names
    .filter((name) => prefixes?.some((prefix) => name.startsWith(prefix)) ?? true)
    .map((name) => join(root, name));
}

async function sessionsInFolder(folder: string, idPrefix: string): Promise<SessionFiles[]> {
  const names = (await namesIn(folder)).filter(
    (name) => name.endsWith(".jsonl") && name.startsWith(idPrefix) && !agentIdOf(name),
  );
  if (names.length === 0) return [];
  const beside = await agentsBeside(folder);
  const sessions: SessionFiles[] = [];
  for (const name of names) {
    const session = await describe(join(folder, name), beside).catch(skipUnreadable);
    if (session) sessions.push(session);
  }
  return sessions;
}

export async function sessionAt(path: string): Promise<SessionFiles> {
  return describe(path, agentIdOf(path) ? new Map() : await agentsBeside(dirname(path)));
}

async function describe(path: string, beside: Map<string, SubagentFile[]>): Promise<SessionFiles> {
  const first = await firstRecord(path, (record) => typeof record.cwd === "string");
  const name = basename(path, ".jsonl");
  // A fork may open with its parent's lines, so the id comes from the file's name unless it was renamed.
  const sessionId = /^[\da-f-]{36}$/.test(name) ? name : (textOf(first?.sessionId) ?? name);
  const folder = join(dirname(path), name, "subagents");
  const below = (await namesIn(folder, true)).flatMap((file) => {
    const agentId = agentIdOf(file);
    return agentId ? [{ agentId, path: join(folder, file) }] : [];
  });
  return {
    client: "claude-code",
    sessionId,
    agentId: agentIdOf(path),
    path,
    cwd: textOf(first?.cwd),
    modified: (await stat(path)).mtime,
    subagents: [...(beside.get(sessionId) ?? []), ...below],
  };
}

/** Clients of the 2.0 series put every session's subagents in the project's folder. By session id. */
async function agentsBeside(folder: string): Promise<Map<string, SubagentFile[]>> {
  const bySession = new Map<string, SubagentFile[]>();
  for (const name of await namesIn(folder)) {
    const agentId = agentIdOf(name);
    if (!agentId) continue;
    const path = join(folder, name);
    const first = await firstRecord(path, (record) => typeof record.sessionId === "string").catch(skipUnreadable);
    const sessionId = textOf(first?.sessionId);
    if (sessionId) bySession.set(sessionId, [...(bySession.get(sessionId) ?? []), { agentId, path }]);
  }
  return bySession;
}
