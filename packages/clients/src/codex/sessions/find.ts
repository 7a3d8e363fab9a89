import { stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fieldsOf, groupBy, type JsonObject, textOf } from "@kit/shared";
import { COMPRESSED } from "../../common/sessions/bytes.ts";
import { skipUnreadable } from "../../common/sessions/errors.ts";
import { firstRecord, namesIn } from "../../common/sessions/files.ts";
import type { SessionFiles, SubagentOrigin } from "../../common/sessions/contract.ts";
import { codexHome } from "../paths.ts";

/** What the first line of a rollout says of its thread. */
export interface Thread {
  id: string;
  /** The root thread's id. */
  sessionId: string;
  path: string;
  cwd?: string | undefined;
  /** Set for a subagent. */
  parentId?: string | undefined;
}

export function threadOf(path: string, record: JsonObject | undefined): Thread | undefined {
  const meta = fieldsOf(record?.payload);
  const id = textOf(meta.id);
  if (record?.type !== "session_meta" || !id) return undefined;
  const spawn = fieldsOf(fieldsOf(fieldsOf(meta.source).subagent).thread_spawn);
  return {
    id,
    sessionId: textOf(meta.session_id) ?? id,
    path,
    cwd: textOf(meta.cwd),
    parentId: textOf(meta.parent_thread_id) ?? textOf(spawn.parent_thread_id),
  };
}

const nameOf = (path: string): string => basename(basename(path, COMPRESSED), ".jsonl");
const parentOf = (thread: Thread): string | undefined => thread.parentId;

export async function listSessions(): Promise<SessionFiles[]> {
  const threads = [
    ...(await threadsIn(join(codexHome(), "sessions"), true)),
    ...(await threadsIn(join(codexHome(), "archived_sessions"), true)),
  ];
  const ids = new Set(threads.map(({ id }) => id));
  const children = groupBy(threads, parentOf);
  const roots = threads.filter(({ parentId }) => !parentId || !ids.has(parentId));
  const sessions = await Promise.all(roots.map((root) => describe(root, children).catch(skipUnreadable)));
  return sessions.filter((session) => session !== undefined);
}

export async function sessionAt(path: string, first: JsonObject): Promise<SessionFiles> {
  const thread = threadOf(path, first);
  if (thread) return describe(thread, groupBy(await threadsNear(path, "later"), parentOf));
  // The line that names the thread is damaged.
  return describe({ id: nameOf(path), path }, new Map());
}

export async function subagentAt(path: string): Promise<SubagentOrigin | undefined> {
  const thread = threadOf(path, await firstRecord(path));
  if (!thread?.parentId) return undefined;
  const { id: agentId, parentId, sessionId, cwd } = thread;
  const parent = (await threadsNear(path, "earlier", parentId)).find(({ id }) => id === parentId);
  return { client: "codex", agentId, sessionId, parentPath: parent?.path ?? "", cwd };
}

/** The threads that may be related to a rollout. They are filed by the day they began, and a parent begins first. */
async function threadsNear(path: string, days: "earlier" | "later", id = ""): Promise<Thread[]> {
  const [, root, day] = /^(.*)[/\\](\d{4}[/\\]\d\d[/\\]\d\d)$/.exec(dirname(path)) ?? [];
  if (!root || !day) return threadsIn(dirname(path), false);
  const inRange = (name: string): boolean => (days === "later" ? name >= day : name.slice(0, day.length) <= day);
  return threadsIn(root, true, (name) => inRange(name) && name.includes(id));
}

async function threadsIn(folder: string, recursive: boolean, wanted?: (name: string) => boolean): Promise<Thread[]> {
  const threads: Thread[] = [];
  const names = new Set(await namesIn(folder, recursive));
  for (const name of names) {
    const plain = name.endsWith(COMPRESSED) ? name.slice(0, -COMPRESSED.length) : name;
    // While Codex compresses or resumes a rollout there are two, and the plain one is whole.
    if (!plain.endsWith(".jsonl") || (plain !== name && names.has(plain)) || wanted?.(name) === false) continue;
    const path = join(folder, name);
    const thread = threadOf(path, await firstRecord(path).catch(skipUnreadable));
    if (thread) threads.push(thread);
    // Damage hides all of a compressed file. It is listed, so that what reads it reports it.
    else if (plain !== name) threads.push({ id: nameOf(path), sessionId: nameOf(path), path });
  }
  return threads;
}

async function describe(
  { id, path, cwd, parentId }: Omit<Thread, "sessionId">,
  children: Map<string, Thread[]>,
): Promise<SessionFiles> {
  // A set's iterator also visits what is added on the way.
  const below = new Set(children.get(id));
  for (const thread of below) for (const child of children.get(thread.id) ?? []) below.add(child);
  const subagents = [...below].map((thread) => ({ agentId: thread.id, path: thread.path }));
  return {
    client: "codex",
    sessionId: id,
    agentId: parentId && id,
    path,
    cwd,
    modified: (await stat(path)).mtime,
    subagents,
  };
}
