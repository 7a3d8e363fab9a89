export { TranscriptError, type TranscriptErrorCode } from "./errors.ts";
export { findSession, listSessions, sessionAt } from "./sessions/index.ts";
export type { ListSessionsOptions, SessionFiles, SubagentFile } from "./sessions/index.ts";
export { contextSizes, dailyUsage, transcriptUsage, usageReport, type UsageReportOptions } from "./usage/report.ts";
export { describeUsageProblem } from "./usage/scan.ts";
export type {
  ContextSize,
  DailyUsage,
  Tokens,
  TranscriptUsage,
  Usage,
  UsageGroup,
  UsageGrouping,
  UsageProblem,
  UsageReport,
} from "./usage/types.ts";
export type { AgentCall } from "./agent-calls.ts";
export { describeProblem, readSubagentMeta } from "./agents.ts";
export type { AgentTranscript, Subagent } from "./agents.ts";
export { getAgentEdits, getSessionEdits } from "./edits/agent-edits.ts";
export type { AgentEdits, AgentEditsOptions, SessionEdits } from "./edits/agent-edits.ts";
export type { NetChanges, UnresolvedChange } from "./edits/ledger.ts";
export { outlineSession } from "./outline.ts";
export type { AgentOutline, SessionOutline, SubagentOutline } from "./outline.ts";
export { parseSession, parseTranscript } from "./parse.ts";
export type { ParseOptions, Session, Transcript } from "./parse.ts";
export {
  filterByToolName,
  getAgentCalls,
  getDeletedFiles,
  getEditedFiles,
  getLastAssistantMessage,
  getNewFiles,
  getSkillLoads,
  getToolUses,
} from "./queries.ts";
export type { SkillLoad, StopFields, ToolUse } from "./queries.ts";
export type {
  AgentEndEvent,
  AgentStatus,
  EventOrigin,
  Problem,
  TextEvent,
  ToolEvent,
  ToolResult,
  TranscriptEvent,
} from "./read/events.ts";
export { type LatestCalls, latestCalls } from "./read/latest-calls.ts";
export { streamTranscript } from "./read/stream.ts";
export {
  loadAgentStartContext,
  markAgentStopped,
  removeAgentStartContext,
  saveAgentStartContext,
} from "./tracking/context.ts";
export type { AgentStart } from "./tracking/context.ts";
export type { AgentStartContext } from "./tracking/store.ts";
export { callSubject } from "./timeline/subject.ts";
export { callDiffs } from "./timeline/diffs.ts";
export type { DiffHunk, FileDiff } from "./timeline/diffs.ts";
export { readStep, sessionTimeline, sessionTitle } from "./timeline/timeline.ts";
export type { Lane, Step, StepAddress, Timeline } from "./timeline/timeline.ts";
