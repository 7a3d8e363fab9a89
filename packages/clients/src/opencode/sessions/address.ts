import { fieldsOf, textOf } from "@kit/shared";
import type { SessionFiles } from "../../common/sessions/contract.ts";

/** This and a session's id stand in for the path of a transcript. */
export const ADDRESS = "opencode:";
export const ID_START = "ses_";

/** From a row of the session list, or the head of an export. */
export function sessionOf(info: unknown): SessionFiles {
  const { id, directory, title, time, updated = fieldsOf(time).updated } = fieldsOf(info);
  const sessionId = textOf(id) ?? "";
  return {
    client: "opencode",
    sessionId,
    path: ADDRESS + sessionId,
    cwd: textOf(directory),
    title: textOf(title) ?? "",
    modified: new Date(Number(updated) || 0),
    subagents: [],
  };
}
