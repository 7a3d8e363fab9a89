import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { ClientRun, RunOptions } from "../../common/rig/contract.ts";
import { closeAfter } from "../../common/rig/model-server.ts";
import { findTranscripts } from "../../common/rig/output.ts";
import { runClient, withDefaults } from "../../common/rig/run-client.ts";
import { profile } from "../profile.ts";
import { type CodexStreamEvent, collectModelText, collectToolResults } from "./conversation.ts";
import { type CodexRequest, type CodexScript, startResponsesModel } from "./scripted-model.ts";

/** Options of {@link runCodex}. `args` are for `codex exec`. */
export interface RunCodexOptions extends RunOptions {
  script: CodexScript;
  /** Trusts the project, which is saved in `home`, and for this run every hook. Default: `true`. */
  trust?: boolean;
  /** Default: the `codex` on PATH. */
  codexBin?: string;
}

/** What happened in one run of Codex. `toolResults` has those that went to the model, without Codex's header of timings. */
export interface CodexRun extends ClientRun {
  requests: CodexRequest[];
  events: CodexStreamEvent[];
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
  const { home, prompt, args, env, ...rest } = withDefaults(profile.label, options);
  const codexHome = env.CODEX_HOME ?? join(home, ".codex");
  mkdirSync(codexHome, { recursive: true });
  const model = await startResponsesModel(options.script);
  const trusting = (options.trust ?? true) ? ["--trust", "--dangerously-bypass-hook-trust"] : [];
  const command = {
    ...rest,
    installHint: "Install @openai/codex so that `codex` is on PATH, or give its path as codexBin.",
    bin: options.codexBin ?? "codex",
    args: ["exec", "--json", "--skip-git-repo-check", ...settings(model.url), ...trusting, ...args, "-"],
    env: { PATH: process.env.PATH, HOME: home, CODEX_HOME: codexHome, SCRIPTED_API_KEY: "made-up-key", ...env },
  };
  const output = await closeAfter(model, () => runClient<CodexStreamEvent>(command, prompt));
  return {
    ...output,
    toolResults: collectToolResults(model, output.events),
    modelSaw: collectModelText(model.requests),
    requests: model.requests,
    transcriptPaths: findTranscripts(join(codexHome, "sessions")),
    home,
  };
}

/** Given as flags, which leaves `config.toml` to the test. */
function settings(url: string): string[] {
  return [
    'model_provider="scripted"',
    `model_providers.scripted={name="scripted",base_url="${url}/v1",wire_api="responses",env_key="SCRIPTED_API_KEY",request_max_retries=0,stream_max_retries=0}`,
    'sandbox_mode="workspace-write"',
    "analytics.enabled=false",
    // Otherwise it downloads its catalogue of plugins as it starts.
    "features.plugins=false",
  ].flatMap((setting) => ["--config", setting]);
}
