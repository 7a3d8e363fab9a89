import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { findTranscripts, parseEvents } from "../rig/output.ts";
import { runClient } from "../rig/run-client.ts";
import { createScratchHome } from "../rig/scratch-home.ts";
import type { ToolResult } from "../rig/script.ts";
import { type CodexStreamEvent, collectModelText, collectToolResults } from "./conversation.ts";
import { type CodexRequest, type CodexScript, startResponsesModel } from "./scripted-model.ts";

/** Options of {@link runCodex}. */
export interface RunCodexOptions {
  /** The folder that Codex starts in. Its repository's `.codex/hooks.json` applies. */
  cwd: string;
  /** Codex keeps user settings and rollouts in `<home>/.codex`. Default: a fresh temporary folder. */
  home?: string;
  script: CodexScript;
  /** Default: `"Go."`. */
  prompt?: string;
  /** More arguments for `codex exec`, such as `["--sandbox", "read-only"]`. */
  args?: readonly string[];
  /** Trusts the project, which is saved in `home`, and for this run every hook. Default: `true`. */
  trust?: boolean;
  /** Default: the `codex` on PATH. */
  codexBin?: string;
  /** Added to an environment that inherits only PATH; `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** Default: 60 seconds. */
  timeoutMs?: number;
}

/** What happened in one run of Codex. */
export interface CodexRun {
  /** Each call whose result went to the model, in the order made, without Codex's header of timings. */
  toolResults: ToolResult[];
  /** The text of all messages sent to the model: prompts, added context, tool results, its own earlier replies. */
  modelSaw: string;
  requests: CodexRequest[];
  events: CodexStreamEvent[];
  /** `null` when a signal ended the client. */
  exitCode: number | null;
  stderr: string;
  /** Every rollout file in `home`, oldest first. */
  transcriptPaths: string[];
  home: string;
}

/**
 * Runs the real Codex once, headless, against a scripted model. It needs no account and no network.
 * Throws if the client is missing or runs out of time, or if a function in the script throws.
 *
 * @example
 * const run = await runCodex({ cwd: project, script: [{ tool: "Bash", input: { command: "echo hi" } }] });
 * run.toolResults[0]?.text; // "hi"
 */
export async function runCodex(options: RunCodexOptions): Promise<CodexRun> {
  const { cwd, script, prompt = "Go.", args = [], trust = true, codexBin = "codex", env, timeoutMs = 60_000 } = options;
  const home = resolve(options.home ?? createScratchHome());
  const codexHome = env?.CODEX_HOME ?? join(home, ".codex");
  mkdirSync(codexHome, { recursive: true });
  const model = await startResponsesModel(script);
  try {
    const trusting = trust ? ["--trust", "--dangerously-bypass-hook-trust"] : [];
    const { stdout, stderr, exitCode } = await runClient({
      name: "Codex",
      installHint: "Install @openai/codex so that `codex` is on PATH, or give its path as codexBin.",
      bin: codexBin,
      args: ["exec", "--json", "--skip-git-repo-check", ...settings(model.url), ...trusting, ...args, "-"],
      cwd,
      env: { PATH: process.env.PATH, HOME: home, CODEX_HOME: codexHome, SCRIPTED_API_KEY: "made-up-key", ...env },
      stdin: prompt,
      timeoutMs,
    });
    if (model.errors.length > 0) throw model.errors[0];

    const events = parseEvents<CodexStreamEvent>(stdout);
    return {
      toolResults: collectToolResults(model, events),
      modelSaw: collectModelText(model.requests),
      requests: model.requests,
      events,
      exitCode,
      stderr,
      transcriptPaths: findTranscripts(join(codexHome, "sessions")),
      home,
    };
  } finally {
    await model.close();
  }
}

/** Given as flags, which leaves `config.toml` to the test. */
function settings(url: string): string[] {
  return [
    'model_provider="scripted"',
    `model_providers.scripted={name="scripted",base_url="${url}/v1",wire_api="responses",env_key="SCRIPTED_API_KEY",request_max_retries=0,stream_max_retries=0}`,
    'sandbox_mode="workspace-write"',
    "analytics.enabled=false",
    // Or it fetches its catalogue of plugins as it starts.
    "features.plugins=false",
  ].flatMap((setting) => ["--config", setting]);
}
