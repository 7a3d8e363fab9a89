export {
  type AgentEndEvent,
  type AgentStatus,
  type EventOrigin,
  type Problem,
  type SessionFiles,
  type SubagentFile,
  type TextEvent,
  type ToolEvent,
  type ToolResult,
  TranscriptError,
  type TranscriptErrorCode,
  type TranscriptEvent,
} from "@kit/clients/sessions";
export { findSession, type ListSessionsOptions, sessionAt } from "./sessions.ts";
export * from "./usage/index.ts";
export type { AgentCall } from "./agent-calls.ts";
export { type AgentTranscript, countSubagents, describeProblem, readSubagentMeta, type Subagent } from "./agents.ts";
export {
  type AgentEdits,
  type AgentEditsOptions,
  getAgentEdits,
  getSessionEdits,
  type SessionEdits,
} from "./edits/agent-edits.ts";
export type { NetChanges, UnresolvedChange } from "./edits/ledger.ts";
export { type AgentOutline, outlineSession, type SessionOutline, type SubagentOutline } from "./outline.ts";
export { type ParseOptions, parseSession, parseTranscript, type Session, type Transcript } from "./parse.ts";
export {
  filterByToolName,
  getAgentCalls,
  getDeletedFiles,
  getEditedFiles,
  getLastAssistantMessage,
  getNewFiles,
  getSkillLoads,
  getToolUses,
  type SkillLoad,
  type StopFields,
  type ToolUse,
} from "./queries.ts";
export { latestCalls, type LatestCalls } from "./read/latest-calls.ts";
export { streamTranscript } from "./read/stream.ts";
export * from "./tracking/index.ts";
export type { TurnCheckpoint } from "./timeline/checkpoints.ts";
export { type CallInLog, type LoggedTimeline, withLog } from "./timeline/logged.ts";
export { followSearch, followTimeline } from "./timeline/follow.ts";
export { sessionRequest } from "./timeline/request.ts";
export { callSubject } from "./timeline/subject.ts";
export { callDiffs, type DiffHunk, type FileDiff, patchHunks } from "./timeline/diffs.ts";
export {
  type Lane,
  oneLine,
  readStep,
  sessionTimeline,
  sessionTitle,
  type Step,
  type StepAddress,
  type Timeline,
} from "./timeline/timeline.ts";
