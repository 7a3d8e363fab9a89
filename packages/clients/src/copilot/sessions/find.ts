import { stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fieldsOf, type JsonObject, textOf } from "@kit/shared";
import type { SessionFiles, SessionFilter } from "../../common/sessions/contract.ts";
import { namesIn, sessionsAmong } from "../../common/sessions/files.ts";
import { copilotHome } from "../paths.ts";

export async function listSessions({ id }: SessionFilter): Promise<SessionFiles[]> {
  const root = join(copilotHome(), "session-state");
  const names = (await namesIn(root)).filter((name) => name.startsWith(id));
  const paths = names.map((name) => join(root, name, "events.jsonl"));
  return sessionsAmong(paths, sessionAt);
}

export async function sessionAt(path: string, first: JsonObject): Promise<SessionFiles> {
  const folder = basename(dirname(path));
  // The client finds a session by its folder's name. A copy kept elsewhere has its id only in its first line.
  const isInPlace = basename(dirname(dirname(path))) === "session-state";
  return {
    client: "copilot",
    sessionId: isInPlace ? folder : (textOf(fieldsOf(first.data).sessionId) ?? folder),
    path,
    cwd: folderIn(first),
    modified: (await stat(path)).mtime,
    subagents: [],
  };
}

/** The working folder, from a line that starts, resumes or moves the session. */
export function folderIn({ type, data }: JsonObject): string | undefined {
  if (type === "session.context_changed") return textOf(fieldsOf(data).cwd);
  const begins = type === "session.start" || type === "session.resume";
  return begins ? textOf(fieldsOf(fieldsOf(data).context).cwd) : undefined;
}
