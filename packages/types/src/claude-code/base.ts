import type { PermissionMode } from "./permissions.ts";

/** The fields that every event carries. */
export type BaseHookInput = {
  hook_event_name: string;
  session_id: string;
  /**
   * The session's JSONL file, the main one even inside a subagent. It does not exist yet at SessionStart or the first
   * prompt, and at PreToolUse it usually lacks the current call.
   */
  transcript_path: string;
  /** Where the agent is now. It follows the agent's `cd`, so it is not the project's root: see `CLAUDE_PROJECT_DIR`. */
  cwd: string;
  /** The same for all events from one prompt to the next. Missing before the first prompt. */
  prompt_id?: string;
  /** Sent with tool, prompt and stop events, and left out of most others. */
  permission_mode?: PermissionMode | (string & {});
  /** Set only inside a subagent, which makes it the way to tell one from the main agent. */
  agent_id?: string;
  /** The kind of agent. A main agent started with `--agent` has one too. */
  agent_type?: string;
  /** How hard the model reasons in this turn, if the model has such a setting. */
  effort?: { level: string };
  /** The model of the agent that caused the event. It may end in a suffix such as `[1m]`. */
  model?: string;
  /** The capacity of `model` in tokens, not how much of it is in use. */
  context_window?: { context_window_size: number };
};

/** The fields that every reply may carry. Never send `null`: one wrongly typed field voids the whole reply. */
export type BaseHookOutput = {
  /** `false` ends the turn, and wins over a blocked Stop. At PreToolUse the tool still runs unless it is also denied. */
  continue?: boolean;
  /** What the user reads when `continue` is `false`. */
  stopReason?: string;
  /** Keeps the hook's stdout out of the transcript view. */
  suppressOutput?: boolean;
  /** A notice for the user. The model never sees it: `additionalContext` is for that. */
  systemMessage?: string;
  /** Written to the user's terminal, to ring the bell, set the title or notify. Other escape codes are discarded. */
  terminalSequence?: string;
};
