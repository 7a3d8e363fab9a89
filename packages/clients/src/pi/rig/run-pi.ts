import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type ChatExchange, type ChatScript, chatText, startChatModel } from "../../common/rig/chat-model.ts";
import type { ClientRun, RunOptions } from "../../common/rig/contract.ts";
import { closeAfter } from "../../common/rig/model-server.ts";
import { type ClientCommand, runClient, withDefaults } from "../../common/rig/run-client.ts";
import type { ScriptedToolCall } from "../../common/rig/script.ts";
import { textIn } from "../../common/sessions/content.ts";
import { namesIn } from "../../common/sessions/files.ts";
import { profile } from "../profile.ts";
import { readOwn } from "../settings/trust.ts";
import { toPiCall } from "../wire/tools.ts";

/** Options of {@link runPi}. */
export interface RunPiOptions extends RunOptions {
  script: ChatScript;
  /** Whether to trust the project for this run, without which pi skips its hooks. Default: true. */
  trust?: boolean;
  /** Default: the `pi` on PATH. */
  piBin?: string;
}

/** One line of the output of `pi --mode json`. */
export interface PiStreamEvent {
  type: string;
  toolCallId?: string;
  result?: { content?: unknown };
  isError?: boolean;
  [field: string]: unknown;
}

/** What happened in one run of pi. The calls that a codemode script makes are only among `events`. */
export interface PiRun extends ClientRun {
  requests: ChatExchange[];
  events: PiStreamEvent[];
}

/**
 * Runs the real pi once, headless, against a scripted model. It needs no account and no network.
 * Throws if the client is missing or runs out of time, or if a function in the script throws.
 *
 * @example
 * const run = await runPi({ cwd: project, script: [{ tool: "Bash", input: { command: "echo hi" } }] });
 * run.toolResults[0]?.text; // "hi\n"
 */
export async function runPi(options: RunPiOptions): Promise<PiRun> {
  const model = await startChatModel(options.script, nativeCall);
  return closeAfter(model, async () => {
    const { home, prompt, args, folder, ...command } = piCommand(options, model.url);
    // Among its arguments, a prompt that starts with `-` or `@` would be an option or a file.
    const output = await runClient<PiStreamEvent>({ ...command, args: ["--mode", "json", ...args, "-p"] }, prompt);
    const toolResults = [...model.calls].flatMap(([id, { tool, input = {} }]) => {
      const end = output.events.find(({ type, toolCallId }) => type === "tool_execution_end" && toolCallId === id);
      return end ? { tool, input, text: textIn(end.result?.content), isError: end.isError === true } : [];
    });
    const names = (await namesIn(join(folder, "sessions"), true)).filter((name) => name.endsWith(".jsonl"));
    const transcriptPaths = names.map((name) => join(folder, "sessions", name));
    return { ...output, toolResults, modelSaw: chatText(model), requests: model.requests, transcriptPaths, home };
  });
}

/** A scripted call in pi's own words. */
export function nativeCall({ tool, input }: ScriptedToolCall): { name: string; input: unknown } {
  return toPiCall({ tool_name: tool, tool_input: { ...input } });
}

/** How to start pi against the model at a URL. This adds the model to those in pi's `folder`. */
export function piCommand(
  options: Omit<RunPiOptions, "script">,
  modelUrl: string,
): ClientCommand & { home: string; prompt: string; folder: string } {
  const { env, args, ...rest } = withDefaults(profile.label, options);
  const folder = resolve(rest.cwd, env.PI_CODING_AGENT_DIR || join(rest.home, ".pi/agent"));
  const access = { baseUrl: `${modelUrl}/v1`, api: "openai-completions", apiKey: "made-up-key" };
  const config = readOwn("models.json", folder);
  const providers = { ...(config.providers as object), scripted: { ...access, models: [{ id: "scripted" }] } };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "models.json"), JSON.stringify({ ...config, providers }));
  return {
    ...rest,
    folder,
    installHint: "Install @earendil-works/pi-coding-agent so that `pi` is on PATH, or give its path as piBin.",
    bin: options.piBin ?? "pi",
    args: ["--provider", "scripted", "--model", "scripted", ...(options.trust === false ? [] : ["--approve"]), ...args],
    env: { PATH: process.env.PATH, HOME: rest.home, PI_OFFLINE: "1", ...env },
  };
}
