import type { HookEventName, PreToolUseHookInput, UserPromptSubmitHookInput } from "@kit/types";
import { inSampleHome, SESSION_ID, withoutUndefined } from "../../common/rig/samples.ts";
import { eventDefaults, type Session } from "./event-defaults.ts";
import type {
  AnyToolName,
  BuiltEvent,
  EventOverrides,
  InputOf,
  NeedsResponse,
  ResponseOf,
  ToolOverrides,
} from "./event-types.ts";
import { defaultResponse, inputAsSent, mcpServerOf } from "./tool-defaults.ts";

/**
 * Builds any event as Claude Code would send it. A tool event is a Bash call unless `tool_name` says otherwise.
 *
 * @example
 * buildEvent("SessionStart", { source: "resume" });
 * buildEvent("PermissionRequest", { tool_name: "Read", tool_input: { file_path: ".env" } });
 */
export function buildEvent<Name extends HookEventName, Tool extends AnyToolName = "Bash">(
  name: Name,
  overrides?: EventOverrides<Name> & { tool_name?: Tool } & NoInfer<ToolOverrides<Name, Tool>>,
): BuiltEvent<Name, Tool> {
  return assemble(name, overrides) as BuiltEvent<Name, Tool>;
}

/** A PreToolUse event for a call to `tool`, which may be an MCP tool or one that kit has no types for. */
export function preToolUse<Tool extends AnyToolName>(
  tool: Tool,
  input: InputOf<Tool>,
  overrides?: EventOverrides<"PreToolUse">,
): BuiltEvent<"PreToolUse", Tool> {
  return assemble("PreToolUse", { ...overrides, tool_name: tool, tool_input: input }) as BuiltEvent<"PreToolUse", Tool>;
}

/** A PostToolUse event. `response` has a default for Bash, Read, Write, Edit, Glob, Grep and untyped tools. */
export function postToolUse<Tool extends AnyToolName>(
  tool: Tool,
  input: InputOf<Tool>,
  ...[response, overrides]: NeedsResponse<Tool> extends true
    ? [response: ResponseOf<Tool>, overrides?: EventOverrides<"PostToolUse">]
    : [response?: ResponseOf<Tool>, overrides?: EventOverrides<"PostToolUse">]
): BuiltEvent<"PostToolUse", Tool> {
  const call = { tool_name: tool, tool_input: input, tool_response: response };
  return assemble("PostToolUse", { ...overrides, ...call }) as BuiltEvent<"PostToolUse", Tool>;
}

/** A PreToolUse event for a Bash command. The command is only text: nothing runs it. */
export function bashEvent(command: string, overrides?: EventOverrides<"PreToolUse">): PreToolUseHookInput<"Bash"> {
  return preToolUse("Bash", { command }, overrides);
}

/** A UserPromptSubmit event. */
export function promptEvent(text: string, overrides?: EventOverrides<"UserPromptSubmit">): UserPromptSubmitHookInput {
  return buildEvent("UserPromptSubmit", { ...overrides, prompt: text });
}

/** {@link buildEvent} without its types. */
export function assemble(name: string, overrides: object = {}): object {
  if (!Object.hasOwn(eventDefaults, name)) {
    throw new Error(`There is no event "${name}". Use one of: ${Object.keys(eventDefaults).join(", ")}.`);
  }
  const session = sessionOf(overrides);
  const event: Record<string, unknown> = {
    hook_event_name: name,
    ...eventDefaults[name as HookEventName](session),
    ...overrides,
  };
  if (typeof event.tool_name === "string") {
    const input = inputAsSent(event.tool_name, (event.tool_input ?? {}) as Record<string, unknown>, session.cwd);
    event.tool_input = input;
    if (!("mcp_server" in event)) event.mcp_server = mcpServerOf(event.tool_name);
    if (name === "PostToolUse" && event.tool_response === undefined) {
      event.tool_response = defaultResponse(event.tool_name, input);
    }
  }
  return { ...session, ...withoutUndefined(event) };
}

function sessionOf({ session_id = SESSION_ID, cwd = process.cwd(), transcript_path }: Partial<Session>): Session {
  const path = inSampleHome(".claude/projects", cwd.replace(/[^a-zA-Z0-9]/g, "-"), `${session_id}.jsonl`);
  return { session_id, transcript_path: transcript_path ?? path, cwd };
}
