import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { HookEventName, PreToolUseHookInput, UserPromptSubmitHookInput } from "@kit/types";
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

// Events built together belong to one session, but state saved by an earlier test run never matches it.
const SESSION_ID = randomUUID();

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
  return assemble(name, overrides ?? {}) as BuiltEvent<Name, Tool>;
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

function assemble(name: HookEventName, overrides: object): unknown {
  if (!Object.hasOwn(eventDefaults, name)) {
    throw new Error(`There is no event "${name}". Use one of: ${Object.keys(eventDefaults).join(", ")}.`);
  }
  const session = sessionOf(overrides);
  const event: Record<string, unknown> = { hook_event_name: name, ...eventDefaults[name](session), ...overrides };
  if (typeof event.tool_name === "string") {
    const input = inputAsSent(event.tool_name, (event.tool_input ?? {}) as Record<string, unknown>, session.cwd);
    event.tool_input = input;
    if (!("mcp_server" in event)) event.mcp_server = mcpServerOf(event.tool_name);
    if (name === "PostToolUse" && event.tool_response === undefined) {
      event.tool_response = defaultResponse(event.tool_name, input);
    }
  }
  return { ...session, ...Object.fromEntries(Object.entries(event).filter(([, value]) => value !== undefined)) };
}

function sessionOf({ session_id = SESSION_ID, cwd = process.cwd(), transcript_path }: Partial<Session>): Session {
  // Shaped like the real path, but away from the user's own transcripts. The file does not exist.
  const folder = join(tmpdir(), "kit-home", ".claude", "projects", cwd.replace(/[^a-zA-Z0-9]/g, "-"));
  return { session_id, transcript_path: transcript_path ?? join(folder, `${session_id}.jsonl`), cwd };
}
