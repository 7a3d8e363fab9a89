import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isPrivateFolder, withinCheckout } from "@kit/shared";
import { type ChatExchange, type ChatScript, chatText, startChatModel } from "../../common/rig/chat-model.ts";
import type { ClientRun, RunOptions } from "../../common/rig/contract.ts";
import { closeAfter } from "../../common/rig/model-server.ts";
import { findTranscripts } from "../../common/rig/output.ts";
import { type ClientCommand, runClient, withDefaults } from "../../common/rig/run-client.ts";
import { readJson } from "../../common/servers/read-config.ts";
import { profile } from "../profile.ts";
import { collectToolResults, type CopilotStreamEvent } from "./conversation.ts";
import { nativeCall } from "./calls.ts";

/** Options of {@link runCopilot}. */
export interface RunCopilotOptions extends RunOptions {
  script: ChatScript;
  /** Trusts the checkout that holds `cwd`, which is saved in `home`. Untrusted, its hooks are skipped. Default: `true`. */
  trust?: boolean;
  /** Default: the `copilot` on PATH. */
  copilotBin?: string;
}

/** What happened in one run of Copilot CLI. `toolResults` includes those of subagents. */
export interface CopilotRun extends ClientRun {
  requests: ChatExchange[];
  events: CopilotStreamEvent[];
}

/**
 * Runs the real Copilot CLI once, headless, against a scripted model. It needs no account and no network.
 * Throws if the client is missing or runs out of time, or if a function in the script throws.
 *
 * @example
 * const script = [{ tool: "Bash", input: { command: "echo hi" } }];
 * const run = await runCopilot({ cwd: project, args: ["--allow-all-tools"], script });
 * run.toolResults[0]?.text; // "hi"
 */
export async function runCopilot(options: RunCopilotOptions): Promise<CopilotRun> {
  const model = await startChatModel(options.script, nativeCall);
  return closeAfter(model, async () => {
    const { home, copilotHome, prompt, args, ...command } = copilotCommand(options, model.url);
    const headless = ["--output-format", "json", `--prompt=${prompt}`, ...args];
    const output = await runClient<CopilotStreamEvent>({ ...command, args: headless }, "");
    return {
      ...output,
      toolResults: collectToolResults(model, output.events),
      modelSaw: chatText(model),
      requests: model.requests,
      transcriptPaths: findTranscripts(join(copilotHome, "session-state")),
      home,
    };
  });
}

/** How to start Copilot against the model at a URL. It saves the trust, if that is wanted. */
export function copilotCommand(
  options: Omit<RunCopilotOptions, "script">,
  modelUrl: string,
): ClientCommand & { home: string; copilotHome: string; prompt: string } {
  const { env, ...rest } = withDefaults(profile.label, options);
  const copilotHome = env.COPILOT_HOME ?? join(rest.home, ".copilot");
  if (options.trust ?? true) saveTrust(copilotHome, options.cwd);
  return {
    ...rest,
    copilotHome,
    installHint: "Install @github/copilot so that `copilot` is on PATH, or give its path as copilotBin.",
    bin: options.copilotBin ?? "copilot",
    env: {
      PATH: process.env.PATH,
      HOME: rest.home,
      COPILOT_OFFLINE: "true",
      COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
      COPILOT_PROVIDER_API_KEY: "made-up-key",
      COPILOT_MODEL: "scripted",
      COPILOT_PKG_CACHE_HOME: sharedCache(),
      // Otherwise it would run the newest version in the cache, not its own.
      COPILOT_AUTO_UPDATE: "false",
      ...env,
    },
  };
}

/** From a subfolder, `--trust-folder` does not load the repository's hooks. A saved trust of its root does. */
function saveTrust(copilotHome: string, cwd: string): void {
  const file = join(copilotHome, "config.json");
  const config: { trustedFolders?: string[] } = readJson(file, { allowsComments: true });
  const folder = realpathSync(withinCheckout(cwd).root ?? cwd);
  mkdirSync(copilotHome, { recursive: true });
  writeFileSync(
    file,
    JSON.stringify({ ...config, trustedFolders: [...new Set([...(config.trustedFolders ?? []), folder])] }),
  );
}

/** Copilot unpacks 235 MB of itself into each fresh home, unless it is given a cache. */
function sharedCache(): string | undefined {
  const folder = join(tmpdir(), `kit-copilot-cache-${process.getuid?.()}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // It runs the code that it finds there, so the folder must be nobody else's.
  return isPrivateFolder(folder) ? folder : undefined;
}
