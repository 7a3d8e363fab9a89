// A separate export path, which loads neither the schemas nor the shell parser.
export { listSessions } from "../sessions.ts";
export { howToPrice } from "./own-prices.ts";
export { contextSizes, dailyUsage, transcriptUsage, usageReport, type UsageReportOptions } from "./report.ts";
export { describeUsageProblem, type Tokens, type UsageProblem } from "@kit/clients/sessions";
export type * from "./types.ts";
