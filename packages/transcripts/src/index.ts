export { TranscriptError, type TranscriptErrorCode } from "./errors.ts";
export { findSession, listSessions, sessionAt } from "./sessions/index.ts";
export type { ListSessionsOptions, SessionFiles, SubagentFile } from "./sessions/index.ts";
