import { z } from "zod";
import { open } from "../../building.ts";
import { exactTools, patchHunk, type ToolSchemas } from "./common.ts";

const shellFields = {
  command: z.string(),
  timeout: z.number().optional(),
  description: z.string().optional(),
  run_in_background: z.boolean().optional(),
};

const bashInput = open({
  ...shellFields,
  dangerouslyDisableSandbox: z.boolean().optional(),
  allowed_domains: z.array(z.string()).optional(),
});

const gitOperation = open({
  commit: open({
    sha: z.string(),
    kind: z.enum(["committed", "amended", "cherry-picked"]),
    branch: z.string().optional(),
  }).optional(),
  push: open({ branch: z.string() }).optional(),
  branch: open({ ref: z.string(), action: z.enum(["merged", "rebased"]) }).optional(),
  pr: open({
    number: z.number(),
    url: z.string().optional(),
    changed: z.boolean().optional(),
    action: z.enum([
      "created",
      "edited",
      "merged",
      "commented",
      "closed",
      "reopened",
      "ready",
      "draft",
      "auto-merge-enabled",
      "auto-merge-disabled",
    ]),
  }).optional(),
});

const bashEditDiff = open({
  files: z.array(
    open({
      filePath: z.string(),
      hunks: z.array(patchHunk),
      created: z.boolean().optional(),
      deleted: z.boolean().optional(),
    }),
  ),
  moreFiles: z.number().optional(),
  changedFiles: z.array(z.string()).optional(),
  createdFiles: z.array(z.string()).optional(),
  deletedFiles: z.array(z.string()).optional(),
});

const bashResponse = open({
  stdout: z.string(),
  stderr: z.string(),
  interrupted: z.boolean(),
  isImage: z.boolean().optional(),
  noOutputExpected: z.boolean().optional(),
  returnCodeInterpretation: z.string().optional(),
  structuredContent: z.array(z.unknown()).optional(),
  dangerouslyDisableSandbox: z.boolean().optional(),
  timedOutAfterMs: z.number().optional(),
  rawOutputPath: z.string().optional(),
  persistedOutputPath: z.string().optional(),
  persistedOutputSize: z.number().optional(),
  backgroundTaskId: z.string().optional(),
  backgroundOutputPath: z.string().optional(),
  backgroundedByUser: z.boolean().optional(),
  backgroundCwdHint: z.string().optional(),
  backgroundEndsWithFinalResponse: z.literal(true).optional(),
  backgroundWakesOwner: z.literal(true).optional(),
  staleReadFileStateHint: z.string().optional(),
  ghRateLimitHint: z.string().optional(),
  gitOperation: gitOperation.optional(),
  bashEditDiff: bashEditDiff.optional(),
});

const monitorInput = open({
  description: z.string(),
  timeout_ms: z.number().optional(),
  command: z.string().optional(),
  allowed_domains: z.array(z.string()).optional(),
  ws: open({ url: z.string(), protocols: z.array(z.string()).optional() }).optional(),
});

const monitorResponse = open({
  taskId: z.string(),
  timeoutMs: z.number(),
  persistent: z.boolean().optional(),
  keptInSandboxByCheck: z.boolean().optional(),
  endsWithFinalResponse: z.literal(true).optional(),
});

export const shellTools: ToolSchemas<"Bash" | "Monitor" | "PowerShell" | "TaskStop"> = exactTools({
  Bash: { input: bashInput, response: bashResponse },
  Monitor: { input: monitorInput, response: monitorResponse },
  PowerShell: { input: open(shellFields), response: z.unknown() },
  TaskStop: {
    input: open({ task_id: z.string().optional(), shell_id: z.string().optional() }),
    response: open({ message: z.string(), task_id: z.string(), task_type: z.string(), command: z.string().optional() }),
  },
});
