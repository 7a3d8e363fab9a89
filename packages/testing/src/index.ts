export type { ClaudeStreamEvent } from "./claude-code/conversation.ts";
export type { BuiltEvent, EventOverrides } from "./claude-code/event-types.ts";
export { bashEvent, buildEvent, postToolUse, preToolUse, promptEvent } from "./claude-code/events.ts";
export { runClaudeInteractive, type ClaudeTerminal, type InteractiveClaudeRun } from "./claude-code/interactive.ts";
export type { AssistantMessage, ContentBlock, Message, MessagesRequest } from "./claude-code/messages.ts";
export { claudeEnv, runClaude, type ClaudeRun, type RunClaudeOptions } from "./claude-code/run-claude.ts";
export {
  startScriptedModel,
  type ModelRequest,
  type Script,
  type ScriptedModel,
  type ThreadedScript,
  type Turn,
} from "./claude-code/scripted-model.ts";
export type { CodexStreamEvent } from "./codex/conversation.ts";
export { codexBashEvent, codexEvent, codexPatchEvent, type CodexEvent } from "./codex/events.ts";
export type { ResponseItem, ResponsesRequest } from "./codex/items.ts";
export { patchOf } from "./codex/patch.ts";
export { runCodex, type CodexRun, type RunCodexOptions } from "./codex/run-codex.ts";
export type { CodexRequest, CodexScript } from "./codex/scripted-model.ts";
export type { ReplayHookOptions } from "./replay/load.ts";
export { replay, replayEvent, type ReplayEventOptions, type ReplayOptions } from "./replay/replay.ts";
export { REPLAY_KINDS } from "./replay/report.ts";
export type { ReplayCase, ReplayedHook, ReplayExample, ReplayKind, ReplayReport } from "./replay/report.ts";
export { renderReplayTest, type ReplayTestOptions } from "./replay/test-file.ts";
export type { ScriptedError, ScriptedReply, ScriptedToolCall, ToolResult } from "./rig/script.ts";
export { testHook, type HookVerdict, type TestHookOptions } from "./test-hook.ts";
