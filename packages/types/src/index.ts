export type * from "./claude-code/base.ts";
export type * from "./claude-code/config.ts";
export type * from "./claude-code/events/agents.ts";
export type * from "./claude-code/events/dialogs.ts";
export type * from "./claude-code/events/session.ts";
export type * from "./claude-code/events/tool-call.ts";
export type * from "./claude-code/events/tool-reply.ts";
export type {
  BackgroundTask,
  InterruptHookInput,
  InterruptHookOutput,
  MessageDisplayHookInput,
  MessageDisplayHookOutput,
  SessionCron,
  StopFailureHookInput,
  StopFailureHookOutput,
  StopHookInput,
  StopHookOutput,
  UserPromptExpansionHookInput,
  UserPromptExpansionHookOutput,
  UserPromptSubmitHookInput,
  UserPromptSubmitHookOutput,
} from "./claude-code/events/turn.ts";
export type * from "./claude-code/events/workspace.ts";
export type * from "./claude-code/handlers.ts";
export type * from "./claude-code/hooks.ts";
export type * from "./claude-code/mcp-hooks.ts";
export type * from "./claude-code/permissions.ts";
export type * from "./claude-code/tools/agents.ts";
export type * from "./claude-code/tools/artifact.ts";
export type * from "./claude-code/tools/catalog.ts";
export type * from "./claude-code/tools/files.ts";
export type * from "./claude-code/tools/mcp.ts";
export type * from "./claude-code/tools/planning.ts";
export type * from "./claude-code/tools/projects.ts";
export type * from "./claude-code/tools/scheduling.ts";
export type * from "./claude-code/tools/search.ts";
export type * from "./claude-code/tools/shell.ts";
export type * from "./claude-code/tools/user.ts";
