type Progress = "pending" | "in_progress" | "completed";

/** An item of the to-do list. `activeForm` is its label while it is being worked on. */
export type Todo = { content: string; status: Progress; activeForm: string };

/** Arguments of `TodoWrite`: the whole list, every time. */
export type TodoWriteInput = { todos: Todo[] };

/** The list before and after. */
export type TodoWriteResponse = { oldTodos: Todo[]; newTodos: Todo[] };

/** Arguments of `TaskCreate`, which adds to the task list. It starts no subagent. */
export type TaskCreateInput = {
  subject: string;
  description: string;
  activeForm?: string;
  metadata?: Record<string, unknown>;
};

/** The new task. */
export type TaskCreateResponse = { task: { id: string; subject: string; description?: string } };

/** Arguments of `TaskGet`. */
export type TaskGetInput = { taskId: string };

type TaskSummary = { id: string; subject: string; status: Progress; blockedBy: string[] };

/** The task, or `null` for an unknown id. */
export type TaskGetResponse = { task: (TaskSummary & { description: string; blocks: string[] }) | null };

/** Arguments of `TaskUpdate`. */
export type TaskUpdateInput = {
  taskId: string;
  subject?: string;
  description?: string;
  activeForm?: string;
  status?: Progress | "deleted";
  owner?: string;
  addBlocks?: string[];
  addBlockedBy?: string[];
  metadata?: Record<string, unknown>;
};

/** What `TaskUpdate` changed. Check `success`. */
export type TaskUpdateResponse = {
  success: boolean;
  taskId: string;
  updatedFields: string[];
  statusChange?: { from: string; to: string };
  openBlockers?: string[];
  error?: string;
};

/** Every task on the list. */
export type TaskListResponse = { tasks: (TaskSummary & { owner?: string })[] };

/** Confirms that planning has begun. */
export type EnterPlanModeResponse = { message: string };

/** Arguments of `ExitPlanMode`. Claude Code adds fields that it does not declare. */
export type ExitPlanModeInput = Record<string, unknown> & {
  /** @deprecated It has no effect. */
  allowedPrompts?: { tool: "Bash"; prompt: string }[];
};

/** The plan that was put forward. */
export type ExitPlanModeResponse = {
  plan: string | null;
  filePath?: string;
  planWasEdited?: boolean;
  isAgent: boolean;
  reportsToCaller?: boolean;
  hasTaskTool?: boolean;
  awaitingLeaderApproval?: boolean;
  requestId?: string;
};

/** Arguments of `ProposeGoal`. `condition` says when the goal is met. */
export type ProposeGoalInput = { condition: string; ask_user?: boolean };

/** The proposed goal. */
export type ProposeGoalResponse = { condition: string; askUser: boolean };
