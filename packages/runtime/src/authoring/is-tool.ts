import { detectClient } from "@kit/clients";
import type { ToolInput, ToolName, ToolResponse } from "@kit/types";
import { nameAmong } from "../engine/select.ts";

declare const unlisted: unique symbol;

type Call<Event, Name extends string> = Name extends ToolName
  ? { tool_name: Name; tool_input: ToolInput<Name> } & (Event extends { tool_response: unknown }
      ? { tool_response: ToolResponse<Name> }
      : unknown)
  : // Naming the tool would contradict the closed union and leave `never`, so a mark stands in for the name.
    { tool_input: Record<string, unknown>; [unlisted]: Name };

/**
 * Whether an event is about one of the named tools. Unlike `===`, it accepts a name that the types do not list, and it
 * narrows an `AnyToolEvent`.
 *
 * @example
 * if (isTool(event, "mcp__github__create_issue")) event.tool_input.title;
 */
export function isTool<Event extends { hook_event_name: string }, const Name extends string>(
  event: Event,
  ...names: Name[]
): event is Event & Call<Event, Name> {
  return "tool_name" in event && nameAmong(names, detectClient(event), String(event.tool_name)) !== undefined;
}
