import type { AnyToolEvent } from "./events/tool-call.ts";
import type { HookHandler } from "./handlers.ts";
import type { HookOutputMap } from "./hooks.ts";
import type { Tools } from "./tools/catalog.ts";
import type { McpContentBlock } from "./tools/mcp.ts";

/** A call of an MCP tool. Every generated `Request` type is one. */
export type McpToolRequest = { name: `mcp__${string}`; arguments: Record<string, unknown> };

/** The `structuredContent` of the tool `Name`: what its generated types say, or else `unknown`. */
export type McpStructuredResult<Name extends string> = Name extends keyof Tools
  ? Tools[Name] extends { structured: infer Structured }
    ? Structured
    : Name extends `mcp__${string}`
      ? unknown
      : never
  : unknown;

type Call = { name: string; arguments?: unknown };

type McpEvent<Event extends "PreToolUse" | "PostToolUse", Request extends Call, More> = Request extends unknown
  ? Omit<AnyToolEvent<Event>, "tool_name" | "tool_input" | "tool_response"> & {
      /** Comparing it with a name narrows the event to that tool. */
      tool_name: Request["name"];
      /** The call's arguments. */
      tool_input: Request["arguments"];
    } & More
  : never;

/**
 * Judges a call of an MCP tool. The type selects nothing: other tools' calls reach the hook too, so check `tool_name`.
 *
 * @example
 * const hook: PreToolUseMcpHook<DbToolRequest> = (input) => {
 *   if (input.tool_name === "mcp__db__query" && /drop/i.test(input.tool_input.sql)) {
 *     return { decision: "block", reason: "Tables are dropped by migrations." };
 *   }
 * };
 */
export type PreToolUseMcpHook<Request extends Call = McpToolRequest> = HookHandler<
  McpEvent<"PreToolUse", Request, unknown>,
  HookOutputMap["PreToolUse"]
>;

/** Runs after a call of an MCP tool succeeds. `tool_response` is its content blocks, or a structured result as JSON. */
export type PostToolUseMcpHook<Request extends Call = McpToolRequest> = HookHandler<
  McpEvent<"PostToolUse", Request, { tool_response: string | McpContentBlock[] }>,
  HookOutputMap["PostToolUse"]
>;
