// An entry of its own, which loads neither the schemas nor the shell parser.
export { listSessions } from "../sessions/index.ts";
export { contextSizes, dailyUsage, transcriptUsage, usageReport, type UsageReportOptions } from "./report.ts";
export { describeUsageProblem } from "./scan.ts";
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
} from "./types.ts";
