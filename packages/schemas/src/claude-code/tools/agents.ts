import { z } from "zod";
import { open } from "../../building.ts";
import { permissionMode } from "../permissions.ts";
import { effortLevel, exactTools, type ToolSchemas } from "./common.ts";

const agentInput = open({
  description: z.string(),
  prompt: z.string(),
  subagent_type: z.string().optional(),
  model: z.enum(["sonnet", "opus", "haiku", "fable"]).optional(),
  effort: effortLevel.optional(),
  run_in_background: z.boolean().optional(),
  name: z.string().optional(),
  isolation: z.enum(["worktree", "remote"]).optional(),
  team_name: z.string().optional(),
  mode: permissionMode.optional(),
});

const localAgentFields = {
  agentId: z.string(),
  prompt: z.string(),
  resolvedModel: z.string().optional(),
  modelsUsed: z.array(z.string()).optional(),
  canContinueAgent: z.boolean().optional(),
};

const tokenUsage = open({
  input_tokens: z.number(),
  output_tokens: z.number(),
  cache_creation_input_tokens: z.number().nullable(),
  cache_read_input_tokens: z.number().nullable(),
  cache_creation: open({ ephemeral_1h_input_tokens: z.number(), ephemeral_5m_input_tokens: z.number() }).nullable(),
  server_tool_use: open({ web_search_requests: z.number(), web_fetch_requests: z.number() }).nullable(),
  service_tier: z.string().nullable(),
  output_tokens_details: open({ thinking_tokens: z.number().nullable().optional() }).nullable().optional(),
  inference_geo: z.string().nullable().optional(),
  speed: z.string().nullable().optional(),
  iterations: z.unknown().optional(),
  fallback_credit: z.unknown().optional(),
});

const completedAgent = open({
  ...localAgentFields,
  status: z.literal("completed"),
  agentType: z.string().optional(),
  content: z.array(
    open({ type: z.literal("text"), text: z.string(), citations: z.array(z.unknown()).nullable().optional() }),
  ),
  totalToolUseCount: z.number(),
  totalDurationMs: z.number(),
  totalTokens: z.number(),
  usage: tokenUsage,
  toolsUsed: z.array(z.string()).optional(),
  toolStats: open({
    readCount: z.number(),
    searchCount: z.number(),
    bashCount: z.number(),
    editFileCount: z.number(),
    linesAdded: z.number(),
    linesRemoved: z.number(),
    otherToolCount: z.number(),
    frameCount: z.number().optional(),
  }).optional(),
  worktreePath: z.string().optional(),
  worktreeBranch: z.string().optional(),
});

const launchedAgent = open({
  ...localAgentFields,
  status: z.literal("async_launched"),
  isAsync: z.literal(true).optional(),
  description: z.string(),
  outputFile: z.string(),
  canReadOutputFile: z.boolean().optional(),
});

const remoteAgent = open({
  status: z.literal("remote_launched"),
  taskId: z.string(),
  sessionUrl: z.string(),
  description: z.string(),
  prompt: z.string(),
  outputFile: z.string(),
});

const enterWorktreeResponseFields = {
  worktreePath: z.string(),
  worktreeBranch: z.string().optional(),
  message: z.string(),
};

const exitWorktreeResponse = open({
  ...enterWorktreeResponseFields,
  action: z.enum(["keep", "remove"]),
  removed: z.boolean().optional(),
  originalCwd: z.string(),
  originalCwdMissing: z.boolean().optional(),
  restoredCwd: z.string().optional(),
  tmuxSessionName: z.string().optional(),
  discardedFiles: z.number().optional(),
  discardedCommits: z.number().optional(),
});

const workflowInput = open({
  script: z.string().optional(),
  name: z.string().optional(),
  scriptPath: z.string().optional(),
  args: z.unknown().optional(),
  resumeFromRunId: z.string().optional(),
  description: z.string().optional(),
  title: z.string().optional(),
});

const workflowResponse = open({
  status: z.enum(["async_launched", "remote_launched"]),
  taskId: z.string(),
  taskType: z.enum(["local_workflow", "remote_agent"]).optional(),
  workflowName: z.string().optional(),
  runId: z.string().optional(),
  summary: z.string().optional(),
  transcriptDir: z.string().optional(),
  scriptPath: z.string().optional(),
  sessionUrl: z.string().optional(),
  warning: z.string().optional(),
  error: z.string().optional(),
});

export const agentTools: ToolSchemas<"Agent" | "EnterWorktree" | "ExitWorktree" | "Skill" | "Workflow"> = exactTools({
  Agent: { input: agentInput, response: z.discriminatedUnion("status", [completedAgent, launchedAgent, remoteAgent]) },
  EnterWorktree: {
    input: open({ name: z.string().optional(), path: z.string().optional() }),
    response: open(enterWorktreeResponseFields),
  },
  ExitWorktree: {
    input: open({ action: z.enum(["keep", "remove"]), discard_changes: z.boolean().optional() }),
    response: exitWorktreeResponse,
  },
  Skill: {
    input: open({ skill: z.string(), args: z.string().optional() }),
    response: open({ success: z.boolean(), commandName: z.string() }),
  },
  Workflow: { input: workflowInput, response: workflowResponse },
});
