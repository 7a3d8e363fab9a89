import { stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { textOf } from "../json.ts";
import { claudeDir, firstRecord, namesIn, skipUnreadable } from "./files.ts";
import type { SessionFiles, SubagentFile } from "./types.ts";

/** Claude Code cuts a longer folder name here and adds a hash. */
const LONGEST_NAME = 200;

/** The id in the name of a subagent's file. */
export function agentIdOf(path: string): string | undefined {
  return /^agent-(.+)\.jsonl$/.exec(basename(path))?.[1];
}

/** The folders that may hold sessions begun in or below these projects. Names are lossy, so some may not. */
export async function projectFolders(projects?: string[]): Promise<string[]> {
  const root = join(claudeDir(), "projects");
  const prefixes = projects?.map((project) => project.replaceAll(/[^a-zA-Z0-9]/g, "-").slice(0, LONGEST_NAME));
  const names = await namesIn(root);
  return names
    .filter((name) => prefixes?.some((prefix) => name.startsWith(prefix)) ?? true)
    .map((name) => join(root, name));
}

export async function sessionsInFolder(folder: string, idPrefix = ""): Promise<SessionFiles[]> {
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

export async function claudeSessionAt(path: string): Promise<SessionFiles> {
  return describe(path, agentIdOf(path) ? new Map() : await agentsBeside(dirname(path)));
}

async function describe(path: string, beside: Map<string, SubagentFile[]>): Promise<SessionFiles> {
  const first = await firstRecord(path, (record) => typeof record.cwd === "string");
  const name = basename(path, ".jsonl");
  // A fork may open with its parent's lines, so the name counts for more, unless the file was renamed.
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
