// What @kit/testing exports for this client.
export type { ClaudeStreamEvent } from "./conversation.ts";
export type { BuiltEvent, EventOverrides } from "./event-types.ts";
export { bashEvent, buildEvent, postToolUse, preToolUse, promptEvent } from "./events.ts";
export { runClaudeInteractive, type ClaudeTerminal, type InteractiveClaudeRun } from "./interactive.ts";
export type { AssistantMessage, ContentBlock, Message, MessagesRequest } from "./messages.ts";
export { claudeEnv, runClaude, type ClaudeRun, type RunClaudeOptions } from "./run-claude.ts";
export {
  startScriptedModel,
  type ModelRequest,
  type Script,
  type ScriptedModel,
  type ThreadedScript,
  type Turn,
} from "./scripted-model.ts";
