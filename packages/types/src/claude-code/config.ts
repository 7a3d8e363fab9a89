import type { HookEventName } from "./hooks.ts";

type Entry = {
  /** In seconds, above 0. A hook that runs out of time lets the action go ahead, unless `onFailure` is `block`. */
  timeout?: number;
  /** One permission rule, such as `Bash(git *)`. It misses `/usr/bin/git` and `sh -c`, so it does not suit a guard. */
  if?: string;
  /** Shown while the hook runs. */
  statusMessage?: string;
  /** Has no effect in a settings file. */
  once?: boolean;
};

type Fallible = {
  /** By default a hook that crashes, times out or replies with bad JSON lets the action go ahead. */
  onFailure?: "block" | "continue";
};

type CommandEntry = Fallible & {
  type: "command";
  /** Runs in the agent's current folder, so find scripts through `CLAUDE_PROJECT_DIR`. */
  command: string;
  /** With these there is no shell, and `$VAR` and `~` stay as they are. */
  args?: string[];
  shell?: "bash" | "powershell";
  /** Nothing waits for the hook, so it cannot stop anything. */
  async?: boolean;
  asyncRewake?: boolean;
};

type HttpEntry = Fallible & {
  type: "http";
  /** Receives the event in a POST. Never called for SessionStart or Setup. */
  url: string;
  headers?: Record<string, string>;
  /** The only variables that are expanded in `headers`. */
  allowedEnvVars?: string[];
};

type McpToolEntry = Fallible & {
  type: "mcp_tool";
  server: string;
  tool: string;
  /** The event is not sent by itself: name each field, as in `"${tool_input}"`. Each arrives as a string. */
  input?: Record<string, unknown>;
};

type PromptEntry = { type: "prompt"; prompt: string; model?: string; continueOnBlock?: boolean };

type AgentEntry = { type: "agent"; prompt: string; model?: string };

/** One hook in a settings file. An invalid one under PreToolUse makes Claude Code ignore the whole file, silently. */
export type HookConfig = Entry & (CommandEntry | HttpEntry | McpToolEntry | PromptEntry | AgentEntry);

/** Hooks that share a matcher. */
export type HookMatcherGroup = {
  /** Exact names joined by `|`. Any other punctuation makes it a regular expression, which is not anchored. */
  matcher?: string;
  hooks: HookConfig[];
};

/** The `hooks` object of a settings file. */
export type HookSettings = { [Event in HookEventName]?: HookMatcherGroup[] };
