import { editingToolChanges, hasRun } from "./edits/tools.ts";
import { type FileChange, realDisk } from "./file-change.ts";
import { shellCommands } from "./shell/parse-shell.ts";
import type { ShellCall, ShellOptions } from "./shell/types.ts";
import { shellChanges } from "./writes/shell-changes.ts";

/** The fields of an event that say what a call does. Any client's tool event fits. */
export interface ToolCall extends ShellCall {
  tool_response?: unknown;
}

/**
 * The files that a call changes, by an editing tool or the shell. Any other event changes none. What a script or an
 * unlisted program writes is not seen.
 */
export function fileChanges(event: ToolCall, options: ShellOptions = {}): FileChange[] {
  const commands = shellCommands(event, options);
  return commands.length > 0 ? shellChanges(commands, realDisk, hasRun(event)) : editingToolChanges(event);
}
