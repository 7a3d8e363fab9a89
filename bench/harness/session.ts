// A long Claude Code session. The kinds of line, their sizes and their shares follow real ones.
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "./project.ts";

const SESSION_ID = "0b5e55ed-0000-4000-8000-000000000000";
const MODELS = ["claude-opus-4-6", "claude-sonnet-4-5-20250929", "claude-haiku-4-5-20251001"];
const CODE = '  const total = rows.filter((row) => row.kind === "usage").length; // see "docs/notes.md"\n';
const PROSE = "The failing test reads the config before it is written — I will move that call and run it again. ";

/** Writes a session of about this size, or of so many turns, into the project's home folder. */
export function writeSession(
  project: Project,
  megabytes: number,
  maxTurns = Infinity,
): { path: string; outputTokens: number } {
  const { dir } = project;
  const path = sessionPath(project);
  let outputTokens = 0;
  for (let turn = 0, bytes = 0; bytes < megabytes * 1e6 && turn < maxTurns; turn++) {
    const output = 20 + (turn % 600);
    const text = linesOf(turn, output)
      .map((line, index) => `${JSON.stringify({ ...envelope(dir, turn, index), ...line })}\n`)
      .join("");
    appendFileSync(path, text);
    bytes += Buffer.byteLength(text);
    outputTokens += output;
  }
  return { path, outputTokens };
}

/**
 * Writes a session of nothing but shell calls, and gives its path. A `bare` one has only each call and a short result,
 * which is the quickest kind to read.
 */
export function writeShellSession(
  project: Project,
  calls: number,
  commandOf: (call: number) => string,
  bare: boolean,
): string {
  const path = sessionPath(project);
  for (let turn = 0; turn < calls; turn++) {
    const lines = bare ? bareLinesOf(turn, commandOf(turn)) : linesOf(turn, 100, commandOf(turn));
    appendFileSync(
      path,
      lines.map((line, index) => `${JSON.stringify({ ...envelope(project.dir, turn, index), ...line })}\n`).join(""),
    );
  }
  return path;
}

function bareLinesOf(turn: number, command: string): object[] {
  const id = `toolu_${String(turn).padStart(24, "0")}`;
  const stdout = CODE.repeat(turn % 5);
  const call = { type: "tool_use", id, name: "Bash", input: { command } };
  return [
    { type: "assistant", message: { id: `msg_${turn}`, model: MODELS[0], role: "assistant", content: [call] } },
    {
      type: "user",
      message: { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: stdout }] },
      toolUseResult: { stdout, stderr: "", interrupted: false },
    },
  ];
}

function sessionPath({ dir, env }: Project): string {
  const folder = join(env.HOME, ".claude/projects", dir.replaceAll(/[^a-zA-Z0-9]/g, "-"));
  mkdirSync(folder, { recursive: true });
  return join(folder, `${SESSION_ID}.jsonl`);
}

function envelope(cwd: string, turn: number, index: number): object {
  const uuid = (line: number) => `00000000-0000-4000-8000-${String(turn * 10 + line).padStart(12, "0")}`;
  return {
    parentUuid: uuid(Math.max(index - 1, 0)),
    isSidechain: false,
    userType: "external",
    cwd,
    sessionId: SESSION_ID,
    version: "2.1.114",
    gitBranch: "main",
    uuid: uuid(index),
    timestamp: new Date(Date.UTC(2026, 3, 1) + turn * 30_000 + index * 1000).toISOString(),
  };
}

/** A reply on two lines, three progress lines and a tool's result, which is usually short and now and then long. */
function linesOf(turn: number, output: number, command?: string): object[] {
  const serial = String(turn).padStart(24, "0");
  const toolUseID = `toolu_${serial}`;
  const reply = (block: object, output_tokens: number) => ({
    type: "assistant",
    requestId: `req_${serial}`,
    message: {
      model: MODELS[turn % MODELS.length],
      id: `msg_${serial}`,
      type: "message",
      role: "assistant",
      content: [block],
      stop_reason: null,
      stop_sequence: null,
      usage: {
        input_tokens: 3,
        cache_creation_input_tokens: 900,
        cache_read_input_tokens: 20_000 + (turn % 100) * 1000,
        cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 900 },
        output_tokens,
        service_tier: "standard",
      },
    },
  });
  const progress = (hookEvent: string) => ({
    type: "progress",
    data: { type: "hook_progress", hookEvent, hookName: `${hookEvent}:Edit`, command: "node .claude/hooks/check.js" },
    parentToolUseID: toolUseID,
    toolUseID,
  });
  const file_path = `/home/dev/project/src/module-${turn % 50}.ts`;
  const input = { file_path, old_string: CODE.repeat(turn % 7), new_string: CODE.repeat(turn % 11) };
  const content = CODE.repeat(turn % 50 === 0 ? 500 : turn % 5 === 0 ? 40 : 5);
  const shown = turn % 3 === 0 ? content.replaceAll("  const", "1→const") : content;
  return [
    reply({ type: "text", text: PROSE.repeat(1 + (turn % 9)) }, 2),
    reply(
      {
        type: "tool_use",
        id: toolUseID,
        ...(command ? { name: "Bash", input: { command } } : { name: "Edit", input }),
      },
      output,
    ),
    ...["PreToolUse", "PostToolUse", "PostToolUse"].map(progress),
    {
      type: "user",
      message: { role: "user", content: [{ type: "tool_result", tool_use_id: toolUseID, content: shown }] },
      toolUseResult: command
        ? { stdout: content, stderr: "", interrupted: false }
        : { filePath: file_path, originalFile: content, userModified: false },
    },
  ];
}
