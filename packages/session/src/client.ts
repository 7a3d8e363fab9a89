import { resolve } from "node:path";
import type { Options, Settings } from "@anthropic-ai/claude-agent-sdk";
import { adapt, type SessionHook } from "./sdk-hooks.ts";

/** The SDK's options that a session sets itself. */
const OWNED = [
  "abortController",
  "continue",
  "forkSession",
  "resume",
  "resumeDropsTurn",
  "resumeSessionAt",
  "sessionId",
  "spawnClaudeCodeProcess",
] as const;

/** The Agent SDK's options, with kit's hooks in place of callbacks. */
export interface ClientOptions extends Omit<Options, (typeof OWNED)[number] | "hooks" | "settings"> {
  /** Run in this process, on kit's engine. */
  hooks?: readonly SessionHook[];
  /** Applied over the settings files. */
  settings?: Settings;
  /** Obey the deny and ask rules of the settings files that `settingSources` leaves out. */
  projectDenyRules?: boolean;
}

/** How to start Claude Code. It holds no process, so any number of sessions can share one. */
export class ClaudeAgentSDKClient {
  readonly options: Readonly<ClientOptions & { cwd: string }>;

  /** Takes the options as given, with the SDK's defaults. `createClientWithPreset` has safer ones. */
  constructor(options: ClientOptions = {}) {
    const owned = OWNED.find((key) => Reflect.get(options, key) !== undefined);
    if (owned) {
      throw new TypeError(
        `A client cannot take "${owned}", which each session sets. To continue a conversation, use new Session(client, { resume: id }).`,
      );
    }
    adapt(options.hooks ?? []);
    this.options = Object.freeze({
      ...options,
      cwd: resolve(options.cwd ?? "."),
      pathToClaudeCodeExecutable: options.pathToClaudeCodeExecutable || process.env.CLAUDE_CODE_PATH || undefined,
    });
  }
}
