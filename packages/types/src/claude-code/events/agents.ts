import type { BaseHookInput } from "../base.ts";
import type { Blockable, Context, Reply, Specific } from "../reply.ts";
import type { StopFields } from "./turn.ts";

/** A subagent is starting. Neither its prompt nor the id of the call that launched it is included. */
export type SubagentStartHookInput = BaseHookInput & {
  hook_event_name: "SubagentStart";
  agent_id: string;
  agent_type: string;
};

/** Context given here goes to the subagent, not to its parent. */
export type SubagentStartHookOutput = Reply<Specific<"SubagentStart", Context>>;

/** A subagent has finished. Compaction fires one as well, with an empty `agent_type`. */
export type SubagentStopHookInput = BaseHookInput &
  StopFields & {
    hook_event_name: "SubagentStop";
    agent_id: string;
    agent_type: string;
    /** The subagent's own transcript. After a compaction there is no such file. */
    agent_transcript_path: string;
  };

/** Blocking sends the subagent back to work with `reason` as its instruction. */
export type SubagentStopHookOutput = Reply<Blockable & Specific<"SubagentStop", Context>>;

/** A member of an agent team has run out of work. */
export type TeammateIdleHookInput = BaseHookInput & {
  hook_event_name: "TeammateIdle";
  teammate_name: string;
  /** @deprecated A session has only one team, and Claude Code plans to drop the field. */
  team_name: string;
};

/** Blocking keeps the teammate working. */
export type TeammateIdleHookOutput = Reply<Blockable>;

type TaskFields = {
  task_id: string;
  task_subject: string;
  task_description?: string;
  teammate_name?: string;
  /** @deprecated A session has only one team, and Claude Code plans to drop the field. */
  team_name?: string;
};

/** An item is being added to the task list. This is not about subagents. */
export type TaskCreatedHookInput = BaseHookInput & TaskFields & { hook_event_name: "TaskCreated" };

/** Blocking refuses the item. */
export type TaskCreatedHookOutput = Reply<Blockable>;

/** An item of the task list is being marked as done. */
export type TaskCompletedHookInput = BaseHookInput & TaskFields & { hook_event_name: "TaskCompleted" };

/** Blocking leaves the item open. */
export type TaskCompletedHookOutput = Reply<Blockable>;
