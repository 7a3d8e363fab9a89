// What @kit/testing exports for this client.
export { geminiBashEvent, geminiEvent, type GeminiEventName } from "./events.ts";
export { type GeminiRun, type GeminiStreamEvent, runGemini, type RunGeminiOptions } from "./run-gemini.ts";
export type { GeminiContent, GeminiRequest, GeminiScript } from "./scripted-model.ts";
