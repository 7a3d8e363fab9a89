import type { CLAUDE_CODE_EVENTS, CODEX_EVENTS, Verb } from "@kit/clients";
import type * as Claude from "@kit/types";
import type * as Codex from "@kit/types/codex";
import type { ClientName } from "@kit/types/config";
import type { Result } from "../engine/verbs.ts";

/** An event of any client. */
export type EventName = Claude.HookEventName | Codex.HookEventName;

/** A tool that some client's `Tools` lists. */
export type ListedTool = Claude.ToolName | Codex.ToolName;

/** A name for `tools`: a listed one, or any MCP tool's. */
export type ToolChoice = ListedTool | `mcp__${string}`;

/** Built for the one tool. Picking it out of the event's union would cost the square of the number of tools. */
interface ClaudeToolEvents<Tool extends Claude.ToolName> {
  PreToolUse: Claude.PreToolUseHookInput<Tool>;
  PostToolUse: Claude.PostToolUseHookInput<Tool>;
  PostToolUseFailure: Claude.PostToolUseFailureHookInput<Tool>;
  PermissionRequest: Claude.PermissionRequestHookInput<Tool>;
  PermissionDenied: Claude.PermissionDeniedHookInput<Tool>;
}

/** `string` stands for the tools that a RegExp selects. */
type ClaudeEvent<Event, Tool extends string> = Event extends Claude.ToolEventName
  ? Tool extends Claude.ToolName
    ? ClaudeToolEvents<Tool>[Event]
    : Tool extends Codex.ToolName
      ? never
      : Claude.AnyToolEvent<Event> & { tool_name: Tool }
  : Claude.HookInputMap[Event & Claude.HookEventName];

type CodexEvent<Event, Tool extends string> = Event extends Codex.ToolEventName
  ? Tool extends Codex.ToolName
    ? Extract<Codex.HookInputMap[Event], { tool_name: Tool }>
    : Tool extends Claude.KnownToolName
      ? never
      : // An MCP tool takes the same arguments on both.
        Omit<Codex.AnyToolEvent<Event>, "tool_name" | "tool_input"> & {
          tool_name: Tool;
          tool_input: Tool extends Claude.ToolName ? Claude.ToolInput<Tool> : Record<string, unknown>;
        } & ([Event, Tool] extends ["PostToolUse", `mcp__${string}`]
            ? { tool_response: Codex.McpToolResponse }
            : unknown)
  : Codex.HookInputMap[Event & Codex.HookEventName];

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type InputOf<Event> = Event extends { tool_input: infer Input } ? Input : never;
type Absent<Keys extends PropertyKey> = { [Key in Keys]?: undefined };

/** Declares what only the other client sends as absent, so that it can be read from the union, as optional. */
type Beside<Own, Other> = Own extends unknown
  ? Own &
      Absent<Exclude<KeysOf<Other>, keyof Own>> &
      (Own extends { tool_name: "Bash" }
        ? { tool_input: Absent<Exclude<KeysOf<InputOf<Extract<Other, { tool_name: "Bash" }>>>, keyof InputOf<Own>>> }
        : unknown)
  : never;

type Fitted<A, B> = [A] extends [never] ? B : [B] extends [never] ? A : Beside<A, B> | Beside<B, A>;

/** The clients whose types describe these. One with none of its own speaks kit's vocabulary, which is drawn from both. */
type Typed<Client> = Client extends "claude-code" | "codex" ? Client : "claude-code" | "codex";

/** What a hook on these events and tools is called with, by any of these clients. */
export type HookEvent<
  Event extends EventName = EventName,
  Tool extends string = ListedTool,
  Client extends ClientName = ClientName,
> = Event extends unknown
  ? Fitted<
      "claude-code" extends Typed<Client> ? ClaudeEvent<Event, Tool> : never,
      "codex" extends Typed<Client> ? CodexEvent<Event, Tool> : never
    >
  : never;

type VerbsIn<Table, Event> = Event extends keyof Table
  ? Table[Event] extends { verbs: readonly (infer Known)[] }
    ? Known
    : never
  : Verb;

/** The verbs that every one of the clients can carry. */
type VerbsFor<Event, Client> = ("claude-code" extends Typed<Client>
  ? VerbsIn<typeof CLAUDE_CODE_EVENTS, Event>
  : Verb) &
  ("codex" extends Typed<Client> ? VerbsIn<typeof CODEX_EVENTS, Event> : Verb);

type NativeOutput<Event, Client> =
  | ("claude-code" extends Typed<Client> ? Claude.HookOutputMap[Event & Claude.HookEventName] : never)
  | ("codex" extends Typed<Client> ? Codex.HookOutputMap[Event & Codex.HookEventName] : never);

type ResultFor<Event extends EventName, Tool extends string, Client extends ClientName> = Event extends unknown
  ? | Extract<Result<InputOf<HookEvent<Event, Tool, Client>>>, { verb: VerbsFor<Event, Client> }>
    | (NativeOutput<Event, Client> & { verb?: never })
  : never;

/** What a hook on these events may return: nothing, a result, a native output, or a list of them. */
export type Answer<
  Event extends EventName = EventName,
  Tool extends string = ListedTool,
  Client extends ClientName = ClientName,
> = void | ResultFor<Event, Tool, Client> | readonly (ResultFor<Event, Tool, Client> | undefined)[];
