import type { HookSpec } from "@kit/types/config";

/** A file that a call was seen to change. */
export interface ObservedChange {
  /** Absolute. A move is a deletion and a creation. */
  path: string;
  kind: "create" | "edit" | "delete" | "mode";
  /** Another call ran at the same time, and may have made the change. */
  uncertain?: true;
  /** Where checkpoints are kept: that `kit undo` can take it back, or why it cannot. */
  undo?: "kept" | "large" | "unreadable" | "ignored";
  /** Its text before the call, if a checkpoint or git has that. This starts a process. */
  before?: () => string | undefined;
}

/** What looks before and after a call found. */
export interface Observed {
  changes: readonly ObservedChange[];
  /** Whether a path that the call's text names counts as changed, though it is not among `changes`. */
  isUnseen(path: string): boolean;
}

/** The look before a call, as entries and deadlines must allow for it: it comes after the hooks, and holds nothing. */
export const LOOK = { name: "look", timeout: 90, writes: true, onFailure: "continue" } as const;

export function isAfterCall(event: string): boolean {
  return event === "PostToolUse" || event === "PostToolUseFailure";
}

/** Whether a hook needs to know what calls really changed. */
export function needsLooks({ on, files, watches }: HookSpec): boolean {
  return (files ?? watches) !== undefined && on.some(isAfterCall);
}

/** Whether a hook that is only on PostToolUse is offered this event, since a call that fails may change files first. */
export function takesAsSuccess(hook: HookSpec, event: string): boolean {
  return event === "PostToolUseFailure" && !hook.on.includes(event) && needsLooks(hook);
}
