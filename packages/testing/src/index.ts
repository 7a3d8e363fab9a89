export type { ScriptedError, ScriptedReply, ScriptedToolCall, ToolResult } from "@kit/clients/rig";
export * from "@kit/clients/rig/claude-code";
export * from "@kit/clients/rig/codex";
export type { ReplayHookOptions } from "./replay/load.ts";
export { replay, replayEvent, type ReplayEventOptions, type ReplayOptions } from "./replay/replay.ts";
export { REPLAY_KINDS } from "./replay/report.ts";
export type { ReplayCase, ReplayedHook, ReplayExample, ReplayKind, ReplayReport } from "./replay/report.ts";
export { renderReplayTest, type ReplayTestOptions } from "./replay/test-file.ts";
export { testHook, type HookVerdict, type TestHookOptions } from "./test-hook.ts";
