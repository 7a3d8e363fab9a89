import { z } from "zod";
import { anyObject, open } from "../../building.ts";
import { exactTools, type ToolSchemas } from "./common.ts";

const exitPlanModeResponse = open({
  plan: z.string().nullable(),
  filePath: z.string().optional(),
  planWasEdited: z.boolean().optional(),
  isAgent: z.boolean(),
  reportsToCaller: z.boolean().optional(),
  hasTaskTool: z.boolean().optional(),
  awaitingLeaderApproval: z.boolean().optional(),
  requestId: z.string().optional(),
});

const progress = z.enum(["pending", "in_progress", "completed"]);

const taskSummaryFields = { id: z.string(), subject: z.string(), status: progress, blockedBy: z.array(z.string()) };

const taskUpdateInput = open({
  taskId: z.string(),
  subject: z.string().optional(),
  description: z.string().optional(),
  activeForm: z.string().optional(),
  status: z.enum([...progress.options, "deleted"]).optional(),
  owner: z.string().optional(),
  addBlocks: z.array(z.string()).optional(),
  addBlockedBy: z.array(z.string()).optional(),
  metadata: anyObject.optional(),
});

const taskUpdateResponse = open({
  success: z.boolean(),
  taskId: z.string(),
  updatedFields: z.array(z.string()),
  statusChange: open({ from: z.string(), to: z.string() }).optional(),
  openBlockers: z.array(z.string()).optional(),
  error: z.string().optional(),
});

const todo = open({ content: z.string(), status: progress, activeForm: z.string() });

export const planningTools: ToolSchemas<
  "EnterPlanMode" | "ExitPlanMode" | "ProposeGoal" | "TaskCreate" | "TaskGet" | "TaskList" | "TaskUpdate" | "TodoWrite"
> = exactTools({
  EnterPlanMode: { input: anyObject, response: open({ message: z.string() }) },
  ExitPlanMode: {
    input: z.looseObject({ allowedPrompts: z.array(open({ tool: z.literal("Bash"), prompt: z.string() })).optional() }),
    response: exitPlanModeResponse,
  },
  ProposeGoal: {
    input: open({ condition: z.string(), ask_user: z.boolean().optional() }),
    response: open({ condition: z.string(), askUser: z.boolean() }),
  },
  TaskCreate: {
    input: open({
      subject: z.string(),
      description: z.string(),
      activeForm: z.string().optional(),
      metadata: anyObject.optional(),
    }),
    response: open({ task: open({ id: z.string(), subject: z.string(), description: z.string().optional() }) }),
  },
  TaskGet: {
    input: open({ taskId: z.string() }),
    response: open({
      task: open({ ...taskSummaryFields, description: z.string(), blocks: z.array(z.string()) }).nullable(),
    }),
  },
  TaskList: {
    input: anyObject,
    response: open({ tasks: z.array(open({ ...taskSummaryFields, owner: z.string().optional() })) }),
  },
  TaskUpdate: { input: taskUpdateInput, response: taskUpdateResponse },
  TodoWrite: {
    input: open({ todos: z.array(todo) }),
    response: open({ oldTodos: z.array(todo), newTodos: z.array(todo) }),
  },
});
