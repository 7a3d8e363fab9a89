import type {
  AnyToolEvent,
  HookEventName,
  HookInputMap,
  PreToolUseHookInput,
  ToolEventName,
  ToolInput,
  ToolName,
} from "@kit/types/codex";
import { expectEvent, inSampleHome, SESSION_ID, withoutUndefined } from "../../common/rig/samples.ts";
import { toolName } from "../wire/tool-names.ts";
import { eventDefaults } from "./event-defaults.ts";
import { patchOf, patchReport } from "./patch.ts";

/** The event that {@link codexEvent} returns: narrowed to `Tool` if it is about a tool call. */
export type CodexEvent<Name extends HookEventName, Tool extends string = "Bash"> = Name extends ToolEventName
  ? Tool extends ToolName
    ? Extract<HookInputMap[Name], { tool_name: Tool }>
    : AnyToolEvent<Name>
  : HookInputMap[Name];

type Fields<Name extends HookEventName> = Partial<
  Omit<
    Name extends ToolEventName ? AnyToolEvent<Name> : HookInputMap[Name],
    "hook_event_name" | "tool_name" | "tool_input"
  >
>;

/** Bash has a default input; naming another tool means giving its input too. */
type Call<Name, Tool> = Name extends ToolEventName
  ? Tool extends "Bash"
    ? { tool_input?: ToolInput<"Bash"> }
    : { tool_input: Tool extends ToolName ? ToolInput<Tool> : Record<string, unknown> }
  : { tool_name?: never };

/**
 * Builds any event as Codex would send it. A tool event is a Bash call unless `tool_name` says otherwise.
 *
 * @example
 * codexEvent("SessionStart", { source: "resume" });
 * codexEvent("PostToolUse", { tool_name: "mcp__my-db__query", tool_input: { sql: "select 1" } });
 */
export function codexEvent<Name extends HookEventName, Tool extends ToolName | (string & {}) = "Bash">(
  name: Name,
  overrides?: Fields<Name> & { tool_name?: Tool } & NoInfer<Call<Name, Tool>>,
): CodexEvent<Name, Tool> {
  expectEvent("Codex", name, eventDefaults);
  const given: Record<string, unknown> = { ...overrides };
  const session = typeof given.session_id === "string" ? given.session_id : SESSION_ID;
  const event: Record<string, unknown> = {
    session_id: session,
    transcript_path: inSampleHome(".codex/sessions/2026/01/01", `rollout-2026-01-01T00-00-00-${session}.jsonl`),
    cwd: process.cwd(),
    hook_event_name: name,
    ...eventDefaults[name](session),
    ...given,
  };
  if (typeof event.tool_name === "string") {
    const tool = toolName(event.tool_name);
    event.tool_name = tool;
    if (name === "PostToolUse") event.tool_response ??= defaultResponse(tool, event.tool_input);
  }
  return withoutUndefined(event) as CodexEvent<Name, Tool>;
}

/** Codex's PreToolUse event for a shell command. The command is only text: nothing runs it. */
export function codexBashEvent(command: string, overrides?: Fields<"PreToolUse">): PreToolUseHookInput<"Bash"> {
  return codexEvent("PreToolUse", { ...overrides, tool_input: { command } });
}

/** Codex's PreToolUse event for a patch, given as its text or as {@link patchOf} takes it. */
export function codexPatchEvent(
  patch: string | Record<string, string | null>,
  overrides?: Fields<"PreToolUse">,
): PreToolUseHookInput<"apply_patch"> {
  const command = typeof patch === "string" ? patch : patchOf(patch);
  return codexEvent("PreToolUse", { ...overrides, tool_name: "apply_patch", tool_input: { command } });
}

function defaultResponse(tool: string, input: unknown): unknown {
  if (tool === "apply_patch") return patchReport((input as ToolInput<"apply_patch">).command);
  return tool.startsWith("mcp__") ? { content: [], isError: false } : "";
}
