import type { PermissionMode } from "../permissions.ts";

/** How hard a model is asked to reason. */
export type EffortLevel = "low" | "medium" | "high" | "xhigh" | "max";

/** Arguments of `Agent`, which starts a subagent. */
export type AgentInput = {
  description: string;
  prompt: string;
  subagent_type?: string;
  model?: "sonnet" | "opus" | "haiku" | "fable";
  effort?: EffortLevel;
  /** Leaving it out means **yes**, unlike in `Bash`. */
  run_in_background?: boolean;
  name?: string;
  isolation?: "worktree" | "remote";
  /** @deprecated It has no effect. */
  team_name?: string;
  /** @deprecated It has no effect. */
  mode?: PermissionMode;
};

/** Arguments of `Agent`, under the tool's earlier name. In events `tool_name` is always `Agent`, never `Task`. */
export type TaskInput = AgentInput;

type TokenUsage = {
  input_tokens: number;
  output_tokens: number;
  cache_creation_input_tokens: number | null;
  cache_read_input_tokens: number | null;
  cache_creation: { ephemeral_1h_input_tokens: number; ephemeral_5m_input_tokens: number } | null;
  server_tool_use: { web_search_requests: number; web_fetch_requests: number } | null;
  service_tier: string | null;
  output_tokens_details?: { thinking_tokens?: number | null } | null;
  inference_geo?: string | null;
  speed?: string | null;
  iterations?: unknown;
  fallback_credit?: unknown;
};

type LocalAgent = {
  agentId: string;
  prompt: string;
  resolvedModel?: string;
  modelsUsed?: string[];
  canContinueAgent?: boolean;
};

type CompletedAgent = LocalAgent & {
  status: "completed";
  agentType?: string;
  content: { type: "text"; text: string; citations?: unknown[] | null }[];
  totalToolUseCount: number;
  totalDurationMs: number;
  /** Despite the name, it counts the subagent's last request only. */
  totalTokens: number;
  /** Of the last request only. The rest is in the subagent's transcript. */
  usage: TokenUsage;
  toolsUsed?: string[];
  toolStats?: {
    readCount: number;
    searchCount: number;
    bashCount: number;
    editFileCount: number;
    linesAdded: number;
    linesRemoved: number;
    otherToolCount: number;
    frameCount?: number;
  };
  worktreePath?: string;
  worktreeBranch?: string;
};

type LaunchedAgent = LocalAgent & {
  status: "async_launched";
  isAsync?: true;
  description: string;
  outputFile: string;
  canReadOutputFile?: boolean;
};

type RemoteAgent = {
  status: "remote_launched";
  taskId: string;
  sessionUrl: string;
  description: string;
  prompt: string;
  outputFile: string;
};

/** What `Agent` returned. Usually the subagent has only been launched: check `status`, or wait for SubagentStop. */
export type AgentResponse = CompletedAgent | LaunchedAgent | RemoteAgent;

/** Arguments of `Skill`. */
export type SkillInput = { skill: string; args?: string };

/** Confirms that a skill was loaded. Its text is not included. */
export type SkillResponse = { success: boolean; commandName: string };

/** Arguments of `Workflow`, which runs a script of agents, given as text, by name or by path. */
export type WorkflowInput = {
  script?: string;
  name?: string;
  scriptPath?: string;
  args?: unknown;
  resumeFromRunId?: string;
  description?: string;
  title?: string;
};

/** The run that `Workflow` launched. */
export type WorkflowResponse = {
  status: "async_launched" | "remote_launched";
  taskId: string;
  taskType?: "local_workflow" | "remote_agent";
  workflowName?: string;
  runId?: string;
  summary?: string;
  transcriptDir?: string;
  scriptPath?: string;
  sessionUrl?: string;
  warning?: string;
  error?: string;
};

/** Arguments of `EnterWorktree`: a `name` for a new worktree, or the `path` of one that exists. */
export type EnterWorktreeInput = { name?: string; path?: string };

/** The worktree that the session moved into. */
export type EnterWorktreeResponse = { worktreePath: string; worktreeBranch?: string; message: string };

/** Arguments of `ExitWorktree`. `remove` with `discard_changes` destroys work without any shell command. */
export type ExitWorktreeInput = { action: "keep" | "remove"; discard_changes?: boolean };

/** What became of the worktree. */
export type ExitWorktreeResponse = EnterWorktreeResponse & {
  action: "keep" | "remove";
  removed?: boolean;
  originalCwd: string;
  originalCwdMissing?: boolean;
  restoredCwd?: string;
  tmuxSessionName?: string;
  discardedFiles?: number;
  discardedCommits?: number;
};
