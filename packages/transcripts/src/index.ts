export { TranscriptError, type TranscriptErrorCode } from "./errors.ts";
export { findSession, listSessions, sessionAt } from "./sessions/index.ts";
export type { ListSessionsOptions, SessionFiles, SubagentFile } from "./sessions/index.ts";
export { transcriptUsage, usageReport, type UsageReportOptions } from "./usage/report.ts";
export type {
  Tokens,
  TranscriptUsage,
  Usage,
  UsageGroup,
  UsageGrouping,
  UsageProblem,
  UsageReport,
} from "./usage/types.ts";
