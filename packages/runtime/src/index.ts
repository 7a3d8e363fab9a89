export { defineApp } from "./authoring/define-app.ts";
export type { App, AppCommand, AppDefinition, AppHook } from "./authoring/define-app.ts";
export { defineHook } from "./authoring/define-hook.ts";
export type { ClientOptions, HookDefinition } from "./authoring/define-hook.ts";
export type { Answer, HookEvent } from "./authoring/event-types.ts";
export {
  createHookHandler,
  createHookOutput,
  createHookRegistry,
  executeHook,
  withLogging,
  withTimeout,
} from "./authoring/handlers.ts";
export type { HookExecution } from "./authoring/handlers.ts";
export { option } from "./authoring/option.ts";
export { isTool } from "./authoring/is-tool.ts";
export {
  extractMcpServerName,
  extractMcpToolName,
  formatMcpToolName,
  getStructuredResult,
  isMcpTool,
  parseMcpToolName,
} from "./authoring/mcp.ts";
export type { McpToolNameParts, McpToolSource } from "./authoring/mcp.ts";
export { addContext, ask, block, deny, halt, preapprove, rewrite, warn } from "./engine/verbs.ts";
export type { Result } from "./engine/verbs.ts";
export type { HookContext } from "./engine/hook.ts";
export { log, readStdinJson, writeStdoutJson } from "./standalone/io.ts";
export { detectRuntime, getArgs, getEnv } from "./standalone/platform.ts";
export type { Runtime } from "./standalone/platform.ts";
export { runHook } from "./standalone/run-hook.ts";
export type { HookHandlers, RunHookOptions } from "./standalone/run-hook.ts";
export type { AnyToolEvent } from "@kit/types";
export { findNearest, findProgram } from "./programs/find.ts";
export { runProgram } from "./programs/run-program.ts";
export type { ProgramOptions, ProgramResult } from "./programs/run-program.ts";
export { checkFiles, inTurn, privateFolder, warnOnce } from "./programs/checks.ts";
export { excerpt } from "./programs/excerpt.ts";
export type { CheckOptions, FileGroup } from "./programs/checks.ts";
export { isResident, warm } from "./engine/warm.ts";
export type { Warm } from "./engine/warm.ts";
