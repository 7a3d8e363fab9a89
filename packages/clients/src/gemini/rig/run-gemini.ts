import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ClientRun, RunOptions } from "../../common/rig/contract.ts";
import { closeAfter } from "../../common/rig/model-server.ts";
import { findTranscripts, joinMessages } from "../../common/rig/output.ts";
import { type ClientCommand, runClient, withDefaults } from "../../common/rig/run-client.ts";
import type { ToolResult } from "../../common/rig/script.ts";
import { readJson, tableAt } from "../../common/servers/read-config.ts";
import { profile } from "../profile.ts";
import { readOutput } from "../wire/results.ts";
import {
  type GeminiContent,
  type GeminiModel,
  type GeminiRequest,
  type GeminiScript,
  startGeminiModel,
} from "./scripted-model.ts";

/** Options of {@link runGemini}. */
export interface RunGeminiOptions extends RunOptions {
  script: GeminiScript;
  /** Trusts `cwd` for this run. Untrusted, the project's hooks are skipped. Default: `true`. */
  trust?: boolean;
  /** Default: the `gemini` on PATH. */
  geminiBin?: string;
}

/** One line of the output of `gemini --output-format stream-json`. */
export interface GeminiStreamEvent {
  type: string;
  tool_id?: string;
  output?: string;
  error?: { message: string };
  [field: string]: unknown;
}

/** What happened in one run of Gemini CLI. `toolResults` includes those of subagents. */
export interface GeminiRun extends ClientRun {
  requests: GeminiRequest[];
  events: GeminiStreamEvent[];
}

/**
 * Runs the real Gemini CLI once, headless, against a scripted model. It needs no account and no network.
 * Throws if the client is missing or runs out of time, or if a function in the script throws.
 *
 * @example
 * const script = [{ tool: "Bash", input: { command: "echo hi" } }];
 * const run = await runGemini({ cwd: project, args: ["--yolo"], script });
 * run.toolResults[0]?.text; // "hi"
 */
export async function runGemini(options: RunGeminiOptions): Promise<GeminiRun> {
  const model = await startGeminiModel(options.script);
  return closeAfter(model, async () => {
    const { home, geminiHome, prompt, args, ...command } = geminiCommand(options, model.url);
    const headless = ["--output-format", "stream-json", `--prompt=${prompt}`, ...args];
    const output = await runClient<GeminiStreamEvent>({ ...command, args: headless }, "");
    return {
      ...output,
      toolResults: collectToolResults(model, output.events),
      modelSaw: joinMessages(model.requests.map(({ contents }) => ({ texts: contents.map(textOf) }))),
      requests: model.requests,
      transcriptPaths: findTranscripts(join(geminiHome, "tmp")).sort((a, b) => depth(a) - depth(b)),
      home,
    };
  });
}

/** How to start Gemini against the model at a URL. It adds what an offline run needs to the settings in `home`. */
export function geminiCommand(
  options: Omit<RunGeminiOptions, "script">,
  modelUrl: string,
): ClientCommand & { home: string; geminiHome: string; prompt: string } {
  const { env, args, ...rest } = withDefaults(profile.label, options);
  const geminiHome = join(env.GEMINI_CLI_HOME ?? rest.home, ".gemini");
  saveSettings(geminiHome);
  const { trust = true } = options;
  return {
    ...rest,
    geminiHome,
    installHint: "Install @google/gemini-cli so that `gemini` is on PATH, or give its path as geminiBin.",
    bin: options.geminiBin ?? "gemini",
    args: trust ? args : ["--skip-trust", ...args],
    env: {
      PATH: process.env.PATH,
      HOME: rest.home,
      GEMINI_API_KEY: "made-up-key",
      GOOGLE_GEMINI_BASE_URL: modelUrl,
      GEMINI_MODEL: "gemini-2.5-pro",
      // Otherwise it starts itself a second time, with a larger heap.
      GEMINI_CLI_NO_RELAUNCH: "true",
      ...(trust && { GEMINI_CLI_TRUST_WORKSPACE: "true" }),
      ...env,
    },
  };
}

function saveSettings(geminiHome: string): void {
  const file = join(geminiHome, "settings.json");
  const own = readJson(file, { allowsComments: true });
  const offline = {
    security: { ...tableAt(own, "security"), auth: { selectedType: "gemini-api-key" } },
    privacy: { usageStatisticsEnabled: false },
    general: { ...tableAt(own, "general"), enableAutoUpdate: false, enableAutoUpdateNotification: false },
  };
  mkdirSync(geminiHome, { recursive: true });
  writeFileSync(file, JSON.stringify({ ...own, ...offline }, undefined, 2));
}

/** Pairs each call with what the model was told or, if the turn ended first, with what the client printed. */
function collectToolResults({ calls, requests }: GeminiModel, events: GeminiStreamEvent[]): ToolResult[] {
  const sent = requests
    .flatMap(({ contents }) => contents.at(-1)?.parts ?? [])
    .flatMap((part) => part.functionResponse ?? []);
  return [...calls].flatMap(([id, { tool, input = {} }]) => {
    const told = sent.find((one) => one.id.endsWith(id));
    const printed = events.find(({ type, tool_id }) => type === "tool_result" && tool_id?.endsWith(id));
    const result = told?.response ?? (printed && { output: printed.output, error: printed.error?.message });
    if (!result) return [];
    const { text, exitCode } = readOutput(told?.name ?? "", result.error ?? result.output ?? "");
    return { tool, input, text, isError: Boolean(result.error ?? exitCode) };
  });
}

function textOf({ parts }: GeminiContent): string {
  return parts
    .flatMap(({ text, functionResponse: { response } = {} }) => text ?? response?.error ?? response?.output ?? [])
    .join("\n");
}

function depth(path: string): number {
  return path.split(/[\\/]/).length;
}
