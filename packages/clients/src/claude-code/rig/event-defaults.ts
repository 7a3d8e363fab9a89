import { join } from "node:path";
import type { HookEventName, HookInputMap } from "@kit/types";
import { uniqueId } from "../../common/rig/samples.ts";

/** What the other defaults are worked out from. */
export interface Session {
  session_id: string;
  transcript_path: string;
  cwd: string;
}

type OwnFields<Event> = Event extends unknown
  ? Omit<Event, keyof Session | "hook_event_name" | "tool_response">
  : never;

const MODEL = "claude-opus-5-6";
const AGENT = { agent_id: "afb046c0e0562715e", agent_type: "general-purpose" };
const PROMPT = { prompt_id: "d114b5cb-7c8b-4d30-b627-a0c01a9e11a5" };

const modelInUse = () =>
  ({ effort: { level: "medium" }, model: MODEL, context_window: { context_window_size: 1_000_000 } }) as const;
const turn = () => ({ ...PROMPT, permission_mode: "default", ...modelInUse() }) as const;
const bash = () => ({ tool_name: "Bash", tool_input: { command: "echo hello" } }) as const;
const toolCall = () => ({ ...turn(), ...bash(), tool_use_id: uniqueId("toolu") });
const task = () => ({ ...PROMPT, task_id: "1", task_subject: "Write tests", task_description: "Cover the parser" });
const stop = () => ({
  ...turn(),
  stop_hook_active: false,
  last_assistant_message: "All done.",
  background_tasks: [],
  session_crons: [],
});
const modelSwitch = () =>
  ({
    ...PROMPT,
    from_model: MODEL,
    to_model: "claude-sonnet-5-6",
    requested_model: "sonnet",
    source: "command",
    context_tokens: 0,
    prompt_cache_warm: false,
    cache_ttl: "5m",
    estimated_cache_write_usd: 0,
    pricing: "catalog",
  }) as const;

/** The fields that Claude Code sends with each event. Functions, so that no two events share an object. */
export const eventDefaults: { [Name in HookEventName]: (session: Session) => OwnFields<HookInputMap[Name]> } = {
  PreToolUse: toolCall,
  PostToolUse: () => ({ ...toolCall(), duration_ms: 50 }),
  PostToolUseFailure: () => ({ ...toolCall(), error: "Exit code 1", is_interrupt: false, duration_ms: 50 }),
  PostToolBatch: () => ({
    ...turn(),
    tool_calls: [{ ...bash(), tool_use_id: uniqueId("toolu"), tool_response: "hello" }],
  }),
  PermissionRequest: () => ({ ...turn(), ...bash(), permission_suggestions: [] }),
  PermissionDenied: () => ({ ...toolCall(), reason: "The command was judged unsafe." }),
  PreSkillShellCommand: () => ({
    ...toolCall(),
    command_name: "greet",
    command_source: "projectSettings",
    invoked_by: "claude",
  }),

  UserPromptSubmit: () => ({ ...PROMPT, permission_mode: "default", prompt: "Tidy up the project." }),
  UserPromptExpansion: () => ({
    ...PROMPT,
    permission_mode: "default",
    expansion_type: "slash_command",
    command_name: "greet",
    command_args: "Ada",
    command_source: "projectSettings",
    prompt: "/greet Ada",
  }),
  MessageDisplay: () => ({
    ...PROMPT,
    turn_id: "4d117f6b-09cb-41cc-b454-1d870627ff4a",
    message_id: "858ca996-cfb2-4a64-9e07-9696a4b45141",
    index: 0,
    final: true,
    delta: "All done.",
  }),
  Notification: () => ({ ...PROMPT, message: "Claude is waiting for your input", notification_type: "idle_prompt" }),
  Interrupt: () => ({ ...turn(), source: "system", reason: "permission_denied" }),
  Stop: stop,
  StopFailure: () => ({ ...PROMPT, ...modelInUse(), error: "server_error", last_assistant_message: "API Error: 500" }),

  SubagentStart: () => ({ ...PROMPT, ...AGENT }),
  SubagentStop: ({ transcript_path }) => ({
    ...stop(),
    ...AGENT,
    agent_transcript_path: join(transcript_path.replace(/\.jsonl$/, ""), "subagents", `agent-${AGENT.agent_id}.jsonl`),
  }),
  TeammateIdle: () => ({ ...PROMPT, teammate_name: "reviewer", team_name: "release" }),
  TaskCreated: task,
  TaskCompleted: task,

  Setup: () => ({ trigger: "init" }),
  SessionStart: () => ({ source: "startup" }),
  SessionEnd: () => ({ ...PROMPT, reason: "other" }),
  PreCompact: () => ({ ...PROMPT, trigger: "manual", custom_instructions: "Keep the file names." }),
  PostCompact: () => ({ ...PROMPT, trigger: "manual", compact_summary: "<summary>The project is tidy.</summary>" }),
  PreModelSwitch: modelSwitch,
  PostModelSwitch: modelSwitch,

  Elicitation: () => ({
    ...PROMPT,
    mcp_server_name: "demo",
    message: "Which colour?",
    mode: "form",
    requested_schema: { type: "object", properties: { colour: { type: "string" } } },
  }),
  ElicitationResult: () => ({ ...PROMPT, mcp_server_name: "demo", mode: "form", action: "cancel" }),

  InstructionsLoaded: ({ cwd }) => ({
    file_path: join(cwd, "CLAUDE.md"),
    memory_type: "Project",
    load_reason: "session_start",
  }),
  ConfigChange: ({ cwd }) => ({
    ...PROMPT,
    source: "local_settings",
    file_path: join(cwd, ".claude", "settings.local.json"),
  }),
  CwdChanged: ({ cwd }) => ({ ...PROMPT, old_cwd: cwd, new_cwd: join(cwd, "src") }),
  DirectoryAdded: ({ cwd }) => ({ ...PROMPT, directory: join(cwd, "..", "library"), source: "slash_command" }),
  FileChanged: ({ cwd }) => ({ ...PROMPT, file_path: join(cwd, "package.json"), event: "change" }),
  WorktreeCreate: () => ({ ...PROMPT, name: "feature" }),
  WorktreeRemove: ({ cwd }) => ({ ...PROMPT, worktree_path: join(cwd, ".claude", "worktrees", "feature") }),
};
