import {
  type ChatExchange,
  type ChatModel,
  type ChatScript,
  chatText,
  startChatModel,
} from "../../common/rig/chat-model.ts";
import type { ClientRun, RunOptions } from "../../common/rig/contract.ts";
import { closeAfter } from "../../common/rig/model-server.ts";
import { type ClientCommand, runClient, withDefaults } from "../../common/rig/run-client.ts";
import type { ScriptedToolCall, ToolResult } from "../../common/rig/script.ts";
import { profile } from "../profile.ts";
import { toOpenCodeCall } from "../wire/tools.ts";

/** Options of {@link runOpenCode}. */
export interface RunOpenCodeOptions extends RunOptions {
  script: ChatScript;
  /** The model's name. With `"gpt-5"`, OpenCode offers apply_patch in place of write and edit. */
  model?: string;
  /** Default: the `opencode` on PATH. */
  opencodeBin?: string;
}

/** One line of the output of `opencode run --format json`. */
export interface OpenCodeStreamEvent {
  type: string;
  sessionID?: string;
  part?: { callID?: string; state?: { status: string; output?: string; error?: string; metadata?: { exit?: number } } };
  [field: string]: unknown;
}

/** What happened in one run of OpenCode. It keeps no transcript files, and prints no results of subagents' calls. */
export interface OpenCodeRun extends ClientRun {
  requests: ChatExchange[];
  events: OpenCodeStreamEvent[];
}

/**
 * Runs the real OpenCode once, headless, against a scripted model. It needs no account and no network.
 * Throws if the client is missing or runs out of time, or if a function in the script throws.
 *
 * @example
 * const run = await runOpenCode({ cwd: project, script: [{ tool: "Bash", input: { command: "echo hi" } }] });
 * run.toolResults[0]?.text; // "hi\n"
 */
export async function runOpenCode(options: RunOpenCodeOptions): Promise<OpenCodeRun> {
  const model = await startChatModel(options.script, nativeCall);
  return closeAfter(model, async () => {
    const { home, prompt, args, ...command } = openCodeCommand(options, model.url);
    // It would put quotes around a prompt among its arguments.
    const output = await runClient<OpenCodeStreamEvent>(
      { ...command, args: ["run", "--format=json", ...args] },
      prompt,
    );
    const toolResults = collectToolResults(model, output.events);
    return { ...output, toolResults, modelSaw: chatText(model), requests: model.requests, transcriptPaths: [], home };
  });
}

/** A scripted call in OpenCode's own words. */
export function nativeCall({ tool, input }: ScriptedToolCall): { name: string; input: unknown } {
  return toOpenCodeCall({ tool_name: tool, tool_input: { ...input } });
}

/** How to start OpenCode against the model at a URL. */
export function openCodeCommand(
  options: Omit<RunOpenCodeOptions, "script">,
  modelUrl: string,
): ClientCommand & { home: string; prompt: string } {
  const { env, ...rest } = withDefaults(profile.label, options);
  const { model = "scripted" } = options;
  const access = { baseURL: `${modelUrl}/v1`, apiKey: "made-up-key" };
  const config = {
    model: `scripted/${model}`,
    autoupdate: false,
    share: "disabled",
    enabled_providers: ["scripted"],
    provider: { scripted: { npm: "@ai-sdk/openai-compatible", options: access, models: { [model]: {} } } },
  };
  return {
    ...rest,
    installHint: "Install opencode-ai so that `opencode` is on PATH, or give its path as opencodeBin.",
    bin: options.opencodeBin ?? "opencode",
    env: {
      PATH: process.env.PATH,
      HOME: rest.home,
      // This leaves opencode.json to the project.
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
      OPENCODE_DISABLE_MODELS_FETCH: "true",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "true",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "true",
      // Otherwise it waits at the start for a package that it tries to install.
      npm_config_offline: "true",
      ...env,
    },
  };
}

function collectToolResults({ calls }: ChatModel, events: readonly OpenCodeStreamEvent[]): ToolResult[] {
  return [...calls].flatMap(([id, { tool, input = {} }]) => {
    const state = events.findLast(({ part }) => part?.callID === id)?.part?.state;
    if (!state) return [];
    const isError = state.status === "error" || Boolean(state.metadata?.exit);
    return { tool, input, text: state.error ?? state.output ?? "", isError };
  });
}
