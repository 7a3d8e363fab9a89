import type { ScriptedToolCall, ToolResult } from "./script.ts";

/** How to imitate a client, and how to run the real one. Its folder's `rig.ts` exports it as `rig`. */
export interface Rig {
  /** The payload that the client sends for an event. `fields` are in kit's vocabulary, and replace the sample's own. */
  event(name: string, fields?: object): object;
  /** The call by which the client's default model writes a file, as a hook sees it. */
  readonly writeCall: (path: string, content: string) => ScriptedToolCall;
  readonly replay: ReplayRules;
  /** The name of its executable. */
  readonly program: string;
  /** Run headless, it exits at the first stop, so a block there is only reported: on stderr, and by the exit code. */
  readonly endsAtStop?: true;
  /** Runs the real client with commands and writes approved beforehand, so that only a hook stops one. */
  run(options: RunOptions & { script: readonly Step[]; bin?: string }): Promise<ClientRun>;
}

/** What any client's model can do: say something, run a command, or write a file. */
export type Step = string | { run: string } | { write: string; content: string };

/** What a replay needs, beside a transcript, to rebuild the events that hooks were given. */
export interface ReplayRules {
  /** Fields that every event has, and that transcripts are not read for. */
  readonly fields: object;
  /** Tools whose calls never reach a hook. */
  readonly hiddenTools?: readonly string[];
  /** The `tool_response`, or `undefined` if the client sends no PostToolUse after such a result. */
  response(
    call: { tool_name: string; tool_input: Record<string, unknown> },
    result: { status: string; text: string; response?: unknown; exitCode?: number; created?: boolean },
  ): unknown;
}

/** The options that every client's runner takes. */
export interface RunOptions {
  /** The folder that the client starts in. Its project's hooks apply. */
  cwd: string;
  /** The client's home folder, for user settings and transcripts. Default: a fresh temporary folder. */
  home?: string;
  /** Default: `"Go."`. */
  prompt?: string;
  /** More arguments for the client. */
  args?: readonly string[];
  /** Added to an environment that inherits only PATH; `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** Default: 60 seconds. */
  timeoutMs?: number;
}

/** What every client's runner reports. */
export interface ClientRun {
  /** Each call that got a result, in the order that the model made them. */
  toolResults: ToolResult[];
  /** The text of all messages sent to the model: prompts, added context, tool results, its own earlier replies. */
  modelSaw: string;
  /** One for each time that the client asked the model. */
  requests: unknown[];
  /** `null` when a signal ended the client. */
  exitCode: number | null;
  stderr: string;
  /** Every transcript in `home`, main sessions before subagents. */
  transcriptPaths: string[];
  home: string;
}
