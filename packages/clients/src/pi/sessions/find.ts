import { stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { attempt, type JsonObject, textOf } from "@kit/shared";
import type { SessionFiles, SessionFilter } from "../../common/sessions/contract.ts";
import { namesIn, sessionsAmong, transcriptsIn } from "../../common/sessions/files.ts";
import { piHome, withHome } from "../paths.ts";
import { readOwn } from "../settings/trust.ts";

export async function listSessions({ id, projects = [process.cwd()] }: SessionFilter): Promise<SessionFiles[]> {
  const root = join(piHome(), "sessions");
  const folders = new Set([
    ...(await namesIn(root)).map((name) => join(root, name)),
    ...projects.flatMap(chosenFolders),
  ]);
  const paths = (await Promise.all([...folders].map(transcriptsIn))).flat();
  const found = await sessionsAmong(paths, (path, first) =>
    first.type === "session" ? sessionAt(path, first) : undefined,
  );
  return found.filter(({ sessionId }) => sessionId.startsWith(id));
}

/** The folders that a variable or a setting names for a project's sessions. */
function chosenFolders(project: string): string[] {
  const settings = [join(project, ".pi"), piHome()].map(
    (folder) => attempt(() => readOwn("settings.json", folder)) ?? {},
  );
  const chosen = [process.env.PI_CODING_AGENT_SESSION_DIR, ...settings.map(({ sessionDir }) => textOf(sessionDir))];
  return chosen.flatMap((folder) => (folder ? resolve(project, withHome(folder)) : []));
}

export async function sessionAt(path: string, { id, cwd }: JsonObject): Promise<SessionFiles> {
  const sessionId = textOf(id) ?? basename(path, ".jsonl");
  return { client: "pi", sessionId, path, cwd: textOf(cwd), modified: (await stat(path)).mtime, subagents: [] };
}
