import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import {
  COMPRESSED,
  exportedLines,
  firstRecord,
  type SessionFiles,
  SESSIONS,
  TranscriptError,
  writerOf,
} from "@kit/clients/sessions";
import { isWithin, printable } from "@kit/shared";
import type { ClientName } from "@kit/types/config";

export interface ListSessionsOptions {
  /** Only sessions begun in this folder or below it. Default: every project's. */
  project?: string;
  /** Default: every client's. */
  client?: ClientName;
  /** Only sessions whose id starts with this. */
  id?: string;
  /** Told why a client's sessions are left out, as when its program fails. Default: prints that on stderr. */
  onProblem?: (problem: { path: string; message: string }) => void;
}

/** This user's sessions, newest first. A variable that moves a client's folder is honoured. */
export async function listSessions(options: ListSessionsOptions = {}): Promise<SessionFiles[]> {
  const { project, client, id = "", onProblem = ({ message }) => console.error(printable(message)) } = options;
  const projects = project === undefined ? undefined : await spellingsOf(resolve(project));
  const found = [];
  for (const [name, sessions] of SESSIONS) {
    if (client && client !== name) continue;
    try {
      found.push(await sessions.list({ projects, id }));
    } catch (error) {
      // One client's failure must not hide the others' sessions.
      if (client || !(error instanceof TranscriptError)) throw error;
      onProblem({ path: sessions.folder(), message: error.message });
    }
  }
  return found
    .flat()
    .filter(
      ({ sessionId, cwd }) => sessionId.startsWith(id) && (projects?.some((folder) => holds(folder, cwd)) ?? true),
    )
    .toSorted((a, b) => b.modified.getTime() - a.modified.getTime());
}

/** The session with this id, or the only one whose id starts with it, in any project. */
export async function findSession(id: string): Promise<SessionFiles> {
  const sessions = await listSessions({ id });
  if (sessions.length === 0 && id !== id.toLowerCase())
    sessions.push(...(await listSessions({ id: id.toLowerCase() })));
  const ids = [...new Set(sessions.map(({ sessionId }) => sessionId))];
  if (ids.length > 1) {
    throw new TranscriptError(
      "ambiguous",
      `${ids.length} sessions start with "${id}", such as ${ids[0]} and ${ids[1]}. Give more of the id.`,
    );
  }
  if (sessions[0]) return sessions[0];
  const folders = Array.from(SESSIONS.values(), (client) => client.folder()).join(" or ");
  throw new TranscriptError(
    "not-found",
    `No session "${id}" in ${folders}. Give a session's id or the path of its .jsonl file.`,
  );
}

/** The files of the session whose transcript this is, for any client. */
export async function sessionAt(transcriptPath: string): Promise<SessionFiles> {
  const exported = await exportedLines(transcriptPath);
  const given = exported ? transcriptPath : resolve(transcriptPath);
  // The client may have compressed the file since it told a hook of it.
  const path = !existsSync(given) && existsSync(given + COMPRESSED) ? given + COMPRESSED : given;
  const first = exported?.[0] ?? (await firstRecord(path)) ?? {};
  return writerOf(first).sessionAt(path, first);
}

/** A client records the folder with links resolved, and its accents composed or not. */
async function spellingsOf(folder: string): Promise<string[]> {
  const real = await realpath(folder).catch(() => folder);
  return [...new Set([folder, real].flatMap((path) => [path, path.normalize("NFC"), path.normalize("NFD")]))];
}

function holds(folder: string, cwd: string | undefined): boolean {
  return cwd !== undefined && isWithin(cwd, folder);
}
