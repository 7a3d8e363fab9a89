// An entry of its own, which loads neither the schemas nor the shell parser.
export { listSessions } from "../sessions/index.ts";
export { transcriptUsage, usageReport, type UsageReportOptions } from "./report.ts";
export type { Tokens, TranscriptUsage, Usage, UsageGroup, UsageGrouping, UsageProblem, UsageReport } from "./types.ts";
