import { join } from "node:path";
import type { ClientRun, RunOptions } from "../../common/rig/contract.ts";
import { closeAfter } from "../../common/rig/model-server.ts";
import { findTranscripts } from "../../common/rig/output.ts";
import { type ClientCommand, runClient, withDefaults } from "../../common/rig/run-client.ts";
import { profile } from "../profile.ts";
import { collectModelText, collectToolResults, type ClaudeStreamEvent } from "./conversation.ts";
import { startScriptedModel, type ModelRequest, type Script } from "./scripted-model.ts";

/** Options of {@link runClaude}. */
export interface RunClaudeOptions extends RunOptions {
  script: Script;
  /** Default: the `claude` on PATH. */
  claudeBin?: string;
}

/** What happened in one run of Claude Code. `toolResults` includes those of subagents. */
export interface ClaudeRun extends ClientRun {
  requests: ModelRequest[];
  events: ClaudeStreamEvent[];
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
  return withScriptedModel(options, async (command, { requests, home, prompt }) => {
    const args = ["--print", "--output-format", "stream-json", "--verbose", ...command.args];
    // The prompt goes to stdin: as an argument, one that starts with a dash would be read as an option.
    const output = await runClient<ClaudeStreamEvent>({ ...command, args }, prompt);
    return {
      ...output,
      toolResults: collectToolResults(requests, output.events),
      modelSaw: collectModelText(requests),
      requests,
      transcriptPaths: transcriptsIn(home),
      home,
    };
  });
}

/** Serves the script while `run` runs the client. */
export async function withScriptedModel<Result>(
  options: RunClaudeOptions,
  run: (command: ClientCommand, setup: { requests: ModelRequest[]; home: string; prompt: string }) => Promise<Result>,
): Promise<Result> {
  const { home, prompt, env, ...rest } = withDefaults(profile.label, options);
  const model = await startScriptedModel(options.script);
  const command = {
    ...rest,
    installHint: "Install @anthropic-ai/claude-code so that `claude` is on PATH, or give its path as claudeBin.",
    bin: options.claudeBin ?? "claude",
    env: { ...claudeEnv({ home, url: model.url }), ...env },
  };
  return closeAfter(model, () => run(command, { requests: model.requests, home, prompt }));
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
