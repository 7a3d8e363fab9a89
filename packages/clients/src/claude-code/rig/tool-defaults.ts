import { homedir } from "node:os";
import { resolve } from "node:path";
import type { McpServerInfo, ToolInput, ToolResponse } from "@kit/types";

/** The typed tools for which a response may be left out. */
export type ToolWithDefaultResponse = "Bash" | "Read" | "Write" | "Edit" | "Glob" | "Grep";

const responses: { [Tool in ToolWithDefaultResponse]: (input: ToolInput<Tool>) => ToolResponse<Tool> } = {
  Bash: () => ({ stdout: "", stderr: "", interrupted: false, isImage: false, noOutputExpected: false }),
  Read: ({ file_path, offset = 1 }) => ({
    type: "text",
    file: { filePath: file_path, content: "", numLines: 0, startLine: offset, totalLines: 0 },
  }),
  Write: ({ file_path, content }) => ({
    type: "create",
    filePath: file_path,
    content,
    structuredPatch: [],
    originalFile: null,
    userModified: false,
  }),
  Edit: ({ file_path, old_string, new_string, replace_all = false }) => {
    const removed = old_string.split("\n").map((line) => `-${line}`);
    const added = new_string.split("\n").map((line) => `+${line}`);
    return {
      filePath: file_path,
      oldString: old_string,
      newString: new_string,
      originalFile: old_string,
      structuredPatch: [
        { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: [...removed, ...added] },
      ],
      userModified: false,
      replaceAll: replace_all,
    };
  },
  Glob: () => ({
    filenames: [],
    durationMs: 10,
    numFiles: 0,
    truncated: false,
    totalMatches: 0,
    countIsComplete: true,
  }),
  Grep: ({ output_mode = "files_with_matches" }) => ({ mode: output_mode, filenames: [], numFiles: 0 }),
};

/** What a call that went well and found nothing returns. */
export function defaultResponse(tool: string, input: Record<string, unknown>): unknown {
  if (Object.hasOwn(responses, tool)) return responses[tool as ToolWithDefaultResponse](input as never);
  return mcpServerOf(tool) ? [] : {};
}

/** A guess, as a server's name may itself hold `__`. */
export function mcpServerOf(tool: string): McpServerInfo | undefined {
  const name = /^mcp__(.+?)__/.exec(tool)?.[1];
  return name === undefined ? undefined : { name, source: "project" };
}

/** The client makes `file_path` absolute before a hook sees it, so a guard must be tested on the absolute path. */
export function inputAsSent(tool: string, input: Record<string, unknown>, cwd: string): Record<string, unknown> {
  if (!["Read", "Write", "Edit"].includes(tool) || typeof input.file_path !== "string") return input;
  return { ...input, file_path: resolve(cwd, input.file_path.replace(/^~(?=\/|$)/, homedir)) };
}
