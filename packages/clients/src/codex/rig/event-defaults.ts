import { randomUUID } from "node:crypto";
import type { BaseHookInput, HookEventName, HookInputMap } from "@kit/types/codex";
import { uniqueId } from "../../common/rig/samples.ts";

type OwnFields<Event> = Event extends unknown ? Omit<Event, keyof BaseHookInput | "tool_response"> : never;

const MODEL = "gpt-6.3-astra";
const TURN = { turn_id: "01a2c21b-1320-77f3-9e30-de9da83aa07f", model: MODEL };
const ACTING = { ...TURN, permission_mode: "default" };
const AGENT = { agent_id: "01a2c21b-6d34-7281-b2b3-ce21b91650fb", agent_type: "default" };
const STOP = { ...ACTING, stop_hook_active: false, last_assistant_message: "All done." };

const bash = () => ({ ...ACTING, tool_name: "Bash", tool_input: { command: "echo hello" } }) as const;
const toolCall = () => ({ ...bash(), tool_use_id: uniqueId("call") });
const compaction = () => ({ ...TURN, trigger: "manual" }) as const;
const request = (session: string) => ({
  ...TURN,
  kind: "sampling",
  request_id: randomUUID(),
  attempt_number: 1,
  thread_id: session,
});

/** The fields that Codex sends with each event. Functions, so that no two events share an object. */
export const eventDefaults: { [Name in HookEventName]: (sessionId: string) => OwnFields<HookInputMap[Name]> } = {
  PreToolUse: toolCall,
  PermissionRequest: bash,
  PostToolUse: toolCall,
  UserPromptSubmit: () => ({ ...ACTING, prompt: "Hello" }),
  Stop: () => STOP,
  Interrupt: () => ACTING,
  SessionStart: () => ({ model: MODEL, permission_mode: "default", source: "startup" }),
  SessionEnd: () => ({ reason: "other" }),
  PreCompact: compaction,
  PostCompact: compaction,
  SubagentStart: () => ({ ...ACTING, ...AGENT }),
  SubagentStop: () => ({ ...STOP, ...AGENT, agent_transcript_path: null }),
  PreModelRequest: request,
  PostModelRequest: (session) => ({
    ...request(session),
    status: "completed",
    error: null,
    token_usage: {
      input_tokens: 1000,
      cached_input_tokens: 0,
      cache_write_input_tokens: 0,
      output_tokens: 10,
      reasoning_output_tokens: 0,
      total_tokens: 1010,
    },
    response_id: uniqueId("resp"),
  }),
};
