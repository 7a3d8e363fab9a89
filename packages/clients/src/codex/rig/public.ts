// What @kit/testing exports for this client.
export type { CodexStreamEvent } from "./conversation.ts";
export { codexBashEvent, codexEvent, codexPatchEvent, type CodexEvent } from "./events.ts";
export type { ResponseItem, ResponsesRequest } from "./items.ts";
export { patchOf } from "./patch.ts";
export { runCodex, type CodexRun, type RunCodexOptions } from "./run-codex.ts";
export type { CodexRequest, CodexScript } from "./scripted-model.ts";
