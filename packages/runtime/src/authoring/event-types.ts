import type { AnyToolEvent, HookEventName, HookInputMap, HookOutputMap, ToolEventName, ToolName } from "@kit/types";
import type { CLAUDE_CODE_EVENTS } from "../clients/claude-code/events.ts";
import type { Result } from "./verbs.ts";

/** A name for `tools`: one that `Tools` lists, or any MCP tool's. */
export type ToolChoice = ToolName | "apply_patch" | `mcp__${string}`;

/** A tool event narrowed to some tools. `string` stands for tools that a RegExp selects. */
type ToolEventFor<Event extends ToolEventName, Tool extends string> = Tool extends ToolName
  ? Extract<HookInputMap[Event], { tool_name: Tool }>
  : AnyToolEvent<Event> & { tool_name: Tool };

/** What a hook on these events and tools is called with. */
export type HookEvent<
  Event extends HookEventName = HookEventName,
  Tool extends string = ToolName,
> = Event extends ToolEventName ? ToolEventFor<Event, Tool> : HookInputMap[Event];

type InputOf<Event> = Event extends { tool_input: infer Input } ? Input : never;

type ResultFor<Event extends HookEventName, Tool extends string> = Event extends unknown
  ? | Extract<Result<InputOf<HookEvent<Event, Tool>>>, { verb: (typeof CLAUDE_CODE_EVENTS)[Event]["verbs"][number] }>
    | (HookOutputMap[Event] & { verb?: never })
  : never;

/** What a hook on these events may return: nothing, a result, a native output, or a list of them. */
export type Answer<Event extends HookEventName = HookEventName, Tool extends string = ToolName> =
  | void
  | ResultFor<Event, Tool>
  | readonly (ResultFor<Event, Tool> | undefined)[];
