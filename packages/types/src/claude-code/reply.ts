import type { BaseHookOutput } from "./base.ts";

// TypeScript does not check what an arrow function returns for extra keys, and Claude Code ignores a key in the wrong
// place without a word. Declaring such keys as `?: never` is what turns a lost verdict into a compile error.
type Forbid<Key extends PropertyKey> = { [K in Key]?: never };

type TopLevelKey = keyof BaseHookOutput | "decision" | "reason" | "hookSpecificOutput";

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

/** A reply of the common fields and `Fields`. */
export type Reply<Fields = unknown> = Only<BaseHookOutput & Fields>;

/** The part of a reply that belongs to one event. */
export type Specific<Event extends string, Fields> = {
  /** Its `hookEventName` must name the event being answered, or the whole reply is thrown away. */
  hookSpecificOutput?: Only<{ hookEventName: Event } & Fields>;
};

/** For events that a hook can object to. */
export type Blockable = {
  /** Objects to the event. Leave it out to let things proceed. */
  decision?: "block";
  /** Why the hook objects. */
  reason?: string;
};

/** For events at which a hook can tell the model something. */
export type Context = {
  /** Text for the model. Past 10,000 characters it is saved to a file, and the model gets the path and a preview. */
  additionalContext?: string;
};
