import { join, resolve } from "node:path";
import { findTranscripts, parseEvents } from "../rig/output.ts";
import { runClient, type ClientCommand } from "../rig/run-client.ts";
import { createScratchHome } from "../rig/scratch-home.ts";
import type { ToolResult } from "../rig/script.ts";
import { collectModelText, collectToolResults, type ClaudeStreamEvent } from "./conversation.ts";
import { startScriptedModel, type ModelRequest, type Script } from "./scripted-model.ts";

/** Options of {@link runClaude}. */
export interface RunClaudeOptions {
  /** The project folder, whose `.claude` settings apply. */
  cwd: string;
  /** Where the client keeps user settings and transcripts. Default: a fresh temporary folder. */
  home?: string;
  script: Script;
  /** Default: `"Go."`. */
  prompt?: string;
  /** More arguments for the client, such as `["--permission-mode", "acceptEdits"]`. */
  args?: readonly string[];
  /** Default: the `claude` on PATH. */
  claudeBin?: string;
  /** Added to {@link claudeEnv}; `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** Default: 60 seconds. */
  timeoutMs?: number;
}

/** What happened in one run of Claude Code. */
export interface ClaudeRun {
  /** Each call that got a result, subagents' included, in the order that the model made them. */
  toolResults: ToolResult[];
  /** The text of all messages sent to the model: prompts, added context, tool results, its own earlier replies. */
  modelSaw: string;
  requests: ModelRequest[];
  events: ClaudeStreamEvent[];
  /** `null` when a signal ended the client. */
  exitCode: number | null;
  stderr: string;
  /** Every transcript in `home`, main sessions before subagents. */
  transcriptPaths: string[];
  home: string;
}

/**
 * Runs the real Claude Code once, headless, against a scripted model. It needs no account and no network.
 * Throws if the client is missing or runs out of time, or if a function in the script throws.
 *
 * @example
 * const run = await runClaude({ cwd: project, script: [{ tool: "Bash", input: { command: "echo hi" } }] });
 * run.toolResults[0]?.text; // "hi"
 */
export function runClaude(options: RunClaudeOptions): Promise<ClaudeRun> {
  return withScriptedModel(options, async (command, { requests, home }) => {
    const { stdout, stderr, exitCode } = await runClient({
      ...command,
      args: ["--print", "--output-format", "stream-json", "--verbose", ...command.args],
      // As an argument, a prompt that starts with a dash would be read as an option.
      stdin: options.prompt ?? "Go.",
    });
    const events = parseEvents<ClaudeStreamEvent>(stdout);
    return {
      toolResults: collectToolResults(requests, events),
      modelSaw: collectModelText(requests),
      requests,
      events,
      exitCode,
      stderr,
      transcriptPaths: transcriptsIn(home),
      home,
    };
  });
}

/** Serves the script while `run` runs the client. What a function in the script threw comes before any other error. */
export async function withScriptedModel<Result>(
  options: RunClaudeOptions,
  run: (command: ClientCommand, rig: { requests: ModelRequest[]; home: string }) => Promise<Result>,
): Promise<Result> {
  const { cwd, script, args = [], claudeBin = "claude", env, timeoutMs = 60_000 } = options;
  const home = resolve(options.home ?? createScratchHome());
  const model = await startScriptedModel(script);
  const command = {
    name: "Claude Code",
    installHint: "Install @anthropic-ai/claude-code so that `claude` is on PATH, or give its path as claudeBin.",
    bin: claudeBin,
    args,
    cwd,
    env: { ...claudeEnv({ home, url: model.url }), ...env },
    timeoutMs,
  };
  return run(command, { requests: model.requests, home }).finally(async () => {
    await model.close();
    if (model.errors.length > 0) throw model.errors[0];
  });
}

export function transcriptsIn(home: string): string[] {
  return findTranscripts(join(home, ".claude", "projects"));
}

/**
 * The whole environment for a Claude Code or Agent SDK process that talks to the scripted model at `url`.
 * Only PATH is inherited, so your own key and settings are never used.
 */
export function claudeEnv({ home, url }: { home: string; url: string }): Record<string, string> {
  return {
    PATH: process.env.PATH ?? "",
    HOME: home,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "made-up-key",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
}
