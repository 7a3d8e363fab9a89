import { expect, test } from "vitest";
import { Project } from "../../../../test-support/project.ts";
import { detectClient } from "../lookup.ts";

const common = { timestamp: "2026-01-01T00:00:00.000Z", session_id: "s1", hook_event_name: "PreToolUse" };

test("VS Code is told from Copilot CLI, whose payloads are much the same", () => {
  const sender = (fields: object) => detectClient({ ...common, ...fields }).name;
  expect(sender({ tool_name: "run_in_terminal" })).toBe("vscode");
  expect(sender({ transcript_path: "/code/workspaceStorage/1/GitHub.copilot-chat/transcripts/s1.jsonl" })).toBe(
    "vscode",
  );
  expect(sender({ tool_name: "Bash", tool_use_id: "t1" })).toBe("copilot");
  expect(sender({ tool_name: "files-replace_in_file" })).toBe("copilot");
  expect(sender({ tool_name: "mcp__files__replace_in_file", timestamp: undefined })).toBe("claude-code");
});

test("its user is told once that kit does not guard it", async () => {
  const project = new Project();
  await project.kitOk("install", "protect-files");
  const event = { ...common, tool_name: "create_file", tool_input: { filePath: project.path(".env") } };
  expect((await project.fire(event)).reply).toEqual({
    systemMessage: expect.stringContaining("kit does not guard VS Code"),
  });
  expect(await project.fire(event)).toMatchObject({ stdout: "", code: 0 });
});
