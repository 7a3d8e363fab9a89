export { type App, type AppCommand, type AppDefinition, type AppHook, defineApp } from "./authoring/define-app.ts";
export { clientsWith } from "./authoring/clients-with.ts";
export { type ClientOptions, defineHook, type HookDefinition } from "./authoring/define-hook.ts";
export type { Answer, HookEvent } from "./authoring/event-types.ts";
export {
  createHookHandler,
  createHookOutput,
  createHookRegistry,
  executeHook,
  type HookExecution,
  withLogging,
  withTimeout,
} from "./authoring/handlers.ts";
export { option } from "./authoring/option.ts";
export { isTool } from "./authoring/is-tool.ts";
export {
  extractMcpServerName,
  extractMcpToolName,
  formatMcpToolName,
  getStructuredResult,
  isMcpTool,
  type McpToolNameParts,
  type McpToolSource,
  parseMcpToolName,
} from "./authoring/mcp.ts";
export { addContext, ask, block, deny, halt, preapprove, type Result, rewrite, warn } from "./engine/verbs.ts";
export type { HookContext } from "./engine/hook.ts";
export type { ObservedChange } from "./engine/observed.ts";
export { log, readStdinJson, writeStdoutJson } from "./standalone/io.ts";
export { detectRuntime, getArgs, getEnv, type Runtime } from "./standalone/platform.ts";
export { type HookHandlers, runHook, type RunHookOptions } from "./standalone/run-hook.ts";
export type { AnyToolEvent } from "@kit/types";
export { findNearest, findProgram, KitError } from "@kit/shared";
export { type ProgramOptions, type ProgramResult, runProgram } from "./programs/run-program.ts";
export { checkFiles, type CheckOptions, type FileGroup, inTurn, privateFolder, warnOnce } from "./programs/checks.ts";
export { isUnrelatedFailure } from "./programs/on-demand.ts";
export { excerpt } from "./programs/excerpt.ts";
export { isResident, warm, type Warm } from "./engine/warm.ts";
