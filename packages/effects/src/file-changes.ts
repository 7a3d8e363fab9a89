import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** The fields of an event that say what a call does. Any client's tool event fits. */
export interface ToolCall {
  hook_event_name?: string;
  tool_name?: string;
  tool_input?: unknown;
  tool_response?: unknown;
  cwd?: unknown;
}

export interface FileChange {
  kind: "create" | "edit" | "move" | "delete";
  /** Absolute. */
  path: string;
}

/** The tools through which an agent can change a file. */
export const FILE_TOOLS: readonly string[] = ["Write", "Edit", "NotebookEdit"];

/** The files that a call changes. Any other event changes none. */
export function fileChanges(event: ToolCall): FileChange[] {
  if (!FILE_TOOLS.includes(event.tool_name ?? "")) return [];
  const { file_path, notebook_path } = (event.tool_input ?? {}) as Record<string, unknown>;
  const given = file_path ?? notebook_path;
  if (typeof given !== "string") return [];
  const path = resolve(typeof event.cwd === "string" ? event.cwd : "", given);
  const created = (event.tool_response as { type?: unknown } | undefined)?.type === "create" || !existsSync(path);
  return [{ kind: event.tool_name === "Write" && created ? "create" : "edit", path }];
}
