/** The fields that every event carries. */
export type BaseHookInput = {
  hook_event_name: string;
  /** Inside a subagent it is still the parent's. */
  session_id: string;
  /** The rollout file, a subagent's own when inside one. `null` in a session started with `--ephemeral`. */
  transcript_path: string | null;
  /** On a tool event this is the call's working directory, which the model picks. Codex never names the project's root. */
  cwd: string;
};

/** `bypassPermissions` means that the approval policy is `never`. No value says anything about the sandbox. */
export type PermissionMode = "default" | "acceptEdits" | "plan" | "dontAsk" | "bypassPermissions";

export type InTurn = BaseHookInput & {
  /** The same for all events from one prompt to the next. A subagent has its own. */
  turn_id: string;
  model: string;
};

export type WithPermissions = { permission_mode: PermissionMode | (string & {}) };

export type MaybeInSubagent = {
  /** Set only inside a subagent. */
  agent_id?: string;
  agent_type?: string;
};
