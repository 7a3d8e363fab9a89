// TypeScript does not check what an arrow function returns for extra keys, and a client loses a key in the wrong
// place without a word. Declaring such keys as `?: never` is what turns a lost verdict into a compile error.
type Forbid<Key extends PropertyKey> = { [K in Key]?: never };

type TopLevelKey =
  | "continue"
  | "decision"
  | "hookSpecificOutput"
  | "reason"
  | "stopReason"
  | "suppressOutput"
  | "systemMessage"
  | "terminalSequence";

type NestedKey =
  | "action"
  | "additionalContext"
  | "behavior"
  | "classifierContext"
  | "content"
  | "displayContent"
  | "hookEventName"
  | "initialUserMessage"
  | "interrupt"
  | "message"
  | "permissionDecision"
  | "permissionDecisionReason"
  | "reloadSkills"
  | "retry"
  | "sessionTitle"
  | "suppressOriginalPrompt"
  | "updatedInput"
  | "updatedMCPToolOutput"
  | "updatedPermissions"
  | "updatedToolOutput"
  | "watchPaths"
  | "worktreePath";

/** `Fields`, with every reply key that belongs elsewhere ruled out. */
export type Only<Fields> = Fields & Forbid<Exclude<TopLevelKey | NestedKey, keyof Fields>>;
