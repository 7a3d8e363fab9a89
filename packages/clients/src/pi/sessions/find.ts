import { stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { type JsonObject, textOf } from "@kit/shared";
import type { SessionFiles, SessionFilter } from "../../common/sessions/contract.ts";
import { skipUnreadable } from "../../common/sessions/errors.ts";
import { firstRecord, namesIn } from "../../common/sessions/files.ts";
import { piHome, withHome } from "../paths.ts";
import { readOwn } from "../settings/trust.ts";

export async function listSessions({ id, projects = [process.cwd()] }: SessionFilter): Promise<SessionFiles[]> {
  const root = join(piHome(), "sessions");
  const folders = new Set([
    ...(await namesIn(root)).map((name) => join(root, name)),
    ...projects.flatMap(chosenFolders),
  ]);
  const found: SessionFiles[] = [];
  for (const folder of folders) {
    for (const name of (await namesIn(folder).catch(skipUnreadable)) ?? []) {
      if (!name.endsWith(".jsonl")) continue;
      const path = join(folder, name);
      const session = await firstRecord(path)
        .then((first) => (first?.type === "session" ? sessionAt(path, first) : undefined))
        .catch(skipUnreadable);
      if (session?.sessionId.startsWith(id)) found.push(session);
    }
  }
  return found;
}

/** The folders that a variable or a setting names for a project's sessions. */
function chosenFolders(project: string): string[] {
  const settings = [readOwn("settings.json", join(project, ".pi")), readOwn("settings.json")];
  const chosen = [process.env.PI_CODING_AGENT_SESSION_DIR, ...settings.map(({ sessionDir }) => textOf(sessionDir))];
  return chosen.flatMap((folder) => (folder ? resolve(project, withHome(folder)) : []));
}

export async function sessionAt(path: string, { id, cwd }: JsonObject): Promise<SessionFiles> {
  const sessionId = textOf(id) ?? basename(path, ".jsonl");
  return { client: "pi", sessionId, path, cwd: textOf(cwd), modified: (await stat(path)).mtime, subagents: [] };
}
