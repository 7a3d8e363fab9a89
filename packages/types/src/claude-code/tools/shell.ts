import type { PatchHunk } from "./files.ts";

/** Arguments of `Bash`. */
export type BashInput = {
  /** A whole shell script, with any pipes, chains and substitutions. Its first word says little about what it runs. */
  command: string;
  /** In milliseconds. */
  timeout?: number;
  /** The model's own account of the command. Never base a verdict on it. */
  description?: string;
  /** PostToolUse then fires at launch, before there is any output. */
  run_in_background?: boolean;
  dangerouslyDisableSandbox?: boolean;
  /** Extra hosts that the command asks to reach from the sandbox. */
  allowed_domains?: string[];
};

type GitOperation = {
  commit?: { sha: string; kind: "committed" | "amended" | "cherry-picked"; branch?: string };
  push?: { branch: string };
  branch?: { ref: string; action: "merged" | "rebased" };
  pr?: {
    number: number;
    url?: string;
    changed?: boolean;
    action:
      | "created"
      | "edited"
      | "merged"
      | "commented"
      | "closed"
      | "reopened"
      | "ready"
      | "draft"
      | "auto-merge-enabled"
      | "auto-merge-disabled";
  };
};

type BashEditDiff = {
  files: { filePath: string; hunks: PatchHunk[]; created?: boolean; deleted?: boolean }[];
  moreFiles?: number;
  changedFiles?: string[];
  createdFiles?: string[];
  deletedFiles?: string[];
};

/** What `Bash` printed. There is no exit code: a command that fails fires PostToolUseFailure. */
export type BashResponse = {
  stdout: string;
  stderr: string;
  interrupted: boolean;
  isImage?: boolean;
  noOutputExpected?: boolean;
  returnCodeInterpretation?: string;
  structuredContent?: unknown[];
  dangerouslyDisableSandbox?: boolean;
  timedOutAfterMs?: number;
  rawOutputPath?: string;
  /** Where output too long for `stdout` was saved. */
  persistedOutputPath?: string;
  persistedOutputSize?: number;
  /** Set when the command went on in the background. */
  backgroundTaskId?: string;
  backgroundOutputPath?: string;
  backgroundedByUser?: boolean;
  backgroundCwdHint?: string;
  backgroundEndsWithFinalResponse?: true;
  backgroundWakesOwner?: true;
  staleReadFileStateHint?: string;
  ghRateLimitHint?: string;
  /** What Claude Code recognised of the command's work with git and pull requests. */
  gitOperation?: GitOperation;
  /** The files that the command changed. Only with the user setting `bashEditDiffEnabled`. */
  bashEditDiff?: BashEditDiff;
};

/** Arguments of `PowerShell`. A guard on `Bash` alone does not see these commands. */
export type PowerShellInput = { command: string; timeout?: number; description?: string; run_in_background?: boolean };

/** Arguments of `Monitor`, which follows a command's output or a WebSocket in the background. */
export type MonitorInput = {
  description: string;
  timeout_ms?: number;
  /** A shell script, which a guard on `Bash` alone does not see. */
  command?: string;
  allowed_domains?: string[];
  ws?: { url: string; protocols?: string[] };
};

/** The task that `Monitor` started. */
export type MonitorResponse = {
  taskId: string;
  timeoutMs: number;
  persistent?: boolean;
  keptInSandboxByCheck?: boolean;
  endsWithFinalResponse?: true;
};

/** Arguments of `TaskStop`, which ends background work. `shell_id` is the earlier name of `task_id`. */
export type TaskStopInput = { task_id?: string; shell_id?: string };

/** What `TaskStop` ended. */
export type TaskStopResponse = { message: string; task_id: string; task_type: string; command?: string };
