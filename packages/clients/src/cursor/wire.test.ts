import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

/** Sends one of Cursor's payloads to the entry that kit wrote for Claude Code. */
async function send(project: Project, entry: string, fields: object) {
  const common = { conversation_id: "c1", generation_id: "g1", cursor_version: "3.0.0", cwd: "" };
  const stdin = { ...common, workspace_roots: [project.dir], ...fields };
  return (await project.fire({ hook_event_name: entry }, { stdin })).reply;
}

const call = (tool_name: string, tool_input: object) => ({ hook_event_name: "preToolUse", tool_name, tool_input });

test("a project that is set up for Claude Code guards Cursor's calls", async () => {
  const project = await Project.withHooks({
    shell: bashGuard(`if (command === "where") return deny(context.client + " in " + event.cwd);
      if (command === "maybe") return ask("Sure?");
      if (command === "npm install") return rewrite({ command: "npm ci" });`),
  });
  await project.kitOk("install", "protect-files");
  const before = (name: string, input: object) => send(project, "PreToolUse", call(name, input));
  const denial = (text: string) => ({
    permission: "deny",
    user_message: expect.stringContaining(text),
    agent_message: expect.stringContaining(text),
  });

  expect(await before("Shell", { command: "ls" })).toBeUndefined();
  expect(await before("Shell", { command: "where", working_directory: "src" })).toEqual(
    denial(`cursor in ${project.path("src")}`),
  );
  expect(await before("Shell", { command: "maybe" })).toEqual(denial("needs the user's approval"));
  expect(await before("Shell", { command: "npm install" })).toEqual({ updated_input: { command: "npm ci" } });
  expect(await before("Write", { file_path: ".env", content: "A=1" })).toEqual(denial("Protected"));
  expect(await before("Delete", { path: ".env" })).toEqual(denial("Protected"));
  expect(await before("Write", { target: ".env" })).toEqual(denial('has no "file_path"'));
});

test("prompts and stops are answered in Cursor's form, and an aborted turn is left alone", async () => {
  const project = await Project.withHooks({
    strict: hook('on: ["UserPromptSubmit", "Stop"], run: () => block("Not yet.")'),
  });
  const reason = expect.stringContaining("Not yet.");
  expect(await send(project, "UserPromptSubmit", { hook_event_name: "beforeSubmitPrompt", prompt: "Hi" })).toEqual({
    continue: false,
    user_message: reason,
  });
  const stop = (status: string) => send(project, "Stop", { hook_event_name: "stop", status, loop_count: 0 });
  expect(await stop("completed")).toEqual({ followup_message: reason });
  expect(await stop("aborted")).toBeUndefined();
});
