/** Where and when something happened. */
export interface EventOrigin {
  /** The line of the transcript, from 1. */
  line: number;
  timestamp: string | undefined;
  cwd: string | undefined;
  /** Unset for the main agent. */
  agentId: string | undefined;
  /** The subagent's type, from a client that records it in the transcript itself. */
  agentType?: string | undefined;
  /** The line's own id, if it has one. */
  uuid?: string | undefined;
}

/** Something that was said. */
export interface TextEvent extends EventOrigin {
  /**
   * `prompt` is from the user or, to a subagent, from its parent. `message` is from the model. `notice` is what the
   * client put in the user's place: a hook's feedback, a skill's text, a summary.
   */
  kind: "prompt" | "message" | "notice";
  text: string;
  /** Shared by the parts of one reply. */
  messageId?: string | undefined;
}

/** What came of a call. */
export interface ToolResult {
  status: "ok" | "failed" | "denied";
  /** What the tool printed or the model was told. */
  text: string;
  timestamp: string | undefined;
  /** The client's structured record of the result, where it kept one. */
  response?: unknown;
  exitCode?: number | undefined;
  /** The call made a file that was not there. */
  created?: boolean | undefined;
  /** The subagent that the call started. */
  agentId?: string | undefined;
  /** That subagent was still running when the call returned. */
  background?: boolean | undefined;
}

/** A call, named as a hook would see it. `line` and `timestamp` are the call's. */
export interface ToolEvent extends EventOrigin {
  kind: "tool";
  tool_use_id: string;
  tool_name: string;
  tool_input: Record<string, unknown>;
  /** Unset if the transcript ends first. */
  result: ToolResult | undefined;
}

export type AgentStatus = "active" | "completed" | "failed" | "cancelled";

/** A report that a subagent in the background has ended. */
export interface AgentEndEvent extends EventOrigin {
  kind: "agent-end";
  endedAgentId: string;
  status: AgentStatus;
  text: string | undefined;
}

export type TranscriptEvent = TextEvent | ToolEvent | AgentEndEvent;

/** A line that could not be read. */
export interface Problem {
  kind: "problem";
  path: string;
  line: number;
  message: string;
}
