import type {
  AnyToolEvent,
  HookEventName,
  HookInputMap,
  ToolEventName,
  ToolInput,
  ToolName,
  ToolResponse,
} from "@kit/types";
import type { ToolWithDefaultResponse } from "./tool-defaults.ts";

/** Any tool's name. Editors suggest the typed ones. */
export type AnyToolName = ToolName | (string & {});

export type InputOf<Tool> = Tool extends ToolName ? ToolInput<Tool> : Record<string, unknown>;
export type ResponseOf<Tool> = Tool extends ToolName ? ToolResponse<Tool> : unknown;

/** Whether the tool's response has a shape that the builders cannot supply. */
export type NeedsResponse<Tool> = Tool extends ToolWithDefaultResponse
  ? false
  : unknown extends ResponseOf<Tool>
    ? false
    : true;

/** The event that a builder returns: narrowed to `Tool` if it is about a tool call. */
export type BuiltEvent<Name extends HookEventName, Tool extends string = "Bash"> = Name extends ToolEventName
  ? Tool extends ToolName
    ? Extract<HookInputMap[Name], { tool_name: Tool }>
    : AnyToolEvent<Name> & { tool_name: Tool }
  : HookInputMap[Name];

/** Fields to set on an event, other than those that describe its tool call. `undefined` leaves a field out. */
export type EventOverrides<Name extends HookEventName> = Name extends ToolEventName
  ? Partial<Omit<AnyToolEvent<Name>, "hook_event_name" | "tool_name" | "tool_input" | "tool_response">>
  : Partial<Omit<HookInputMap[Name], "hook_event_name">>;

/** Bash has a default input; naming another tool means giving its input too. */
export type ToolOverrides<Name extends HookEventName, Tool> = Name extends ToolEventName
  ? InputOverride<Tool> & (Name extends "PostToolUse" ? ResponseOverride<Tool> : unknown)
  : "tool_name" extends keyof HookInputMap[Name]
    ? unknown
    : { tool_name?: never };

type InputOverride<Tool> = Tool extends "Bash" ? { tool_input?: InputOf<Tool> } : { tool_input: InputOf<Tool> };
type ResponseOverride<Tool> =
  NeedsResponse<Tool> extends true ? { tool_response: ResponseOf<Tool> } : { tool_response?: ResponseOf<Tool> };
