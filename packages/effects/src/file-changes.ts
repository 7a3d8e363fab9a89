import { EDITING_TOOLS, editingToolChanges } from "./edits/tools.ts";
import type { FileChange } from "./file-change.ts";

/** The fields of an event that say what a call does. Any client's tool event fits. */
export interface ToolCall {
  hook_event_name?: string;
  tool_name?: string;
  tool_input?: unknown;
  tool_response?: unknown;
  cwd?: unknown;
}

/** The tools whose job is to change files. */
export const FILE_TOOLS: readonly string[] = EDITING_TOOLS;

/** The files that a call changes. Any other event changes none. */
export function fileChanges(event: ToolCall): FileChange[] {
  return editingToolChanges(event);
}
