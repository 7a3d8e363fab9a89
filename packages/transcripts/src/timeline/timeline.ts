import type {
  AgentStatus,
  Problem,
  SessionFiles,
  TextEvent,
  ToolEvent,
  ToolResult,
  TranscriptEvent,
} from "@kit/clients/sessions";
import { readAgents } from "../agents.ts";
import type { NetChanges } from "../edits/ledger.ts";
import { netChanges, sharedChanges } from "../edits/net-changes.ts";
import { observationsOf } from "../edits/observed.ts";
import type { Follower } from "../read/follower.ts";
import { decodedLines } from "../read/stream.ts";
import { clip, slim } from "../slim.ts";
import { checkpointsIn, type TurnCheckpoint } from "./checkpoints.ts";
import { sessionRequest, typedIn } from "./request.ts";
import { callSubject } from "./subject.ts";

/** One agent of a {@link Timeline}. The main agent has only `files`. */
export interface Lane {
  agentId?: string | undefined;
  subagentType?: string | undefined;
  description?: string | undefined;
  status?: AgentStatus | undefined;
  /** The net effect of its own calls. */
  files: NetChanges;
}

/** A prompt, reply, notice or call, in one line. {@link readStep} gives the whole of it. */
export interface Step {
  kind: TextEvent["kind"] | "tool";
  /** An index into `lanes`. */
  lane: number;
  /** The line of that agent's transcript. */
  line: number;
  /** Milliseconds since 1970. A step with no time, or an earlier one than the last, has the last's; 0 if there is none. */
  time: number;
  /** When a call's result came. */
  ended?: number | undefined;
  summary: string;
  tool?: string;
  toolUseId?: string;
  /** Unset for a call with no result. */
  status?: ToolResult["status"] | undefined;
  /** The absolute paths that a call changed, if any. */
  files?: string[] | undefined;
  /** Those that changed while it ran, and may be another's doing. */
  uncertainFiles?: string[];
  /** The folders, patterns and other paths of its `unresolved` changes. */
  unresolved?: string[];
  /** The checkpoint that holds its changes. */
  checkpoint?: Omit<TurnCheckpoint, "step">;
}

/** All the agents of a session, interleaved. */
export interface Timeline {
  /** The main agent, then the subagents in the order that they began. */
  lanes: Lane[];
  steps: Step[];
  files: NetChanges;
  /** Unset if kit has no record of a change. */
  checkpoints?: TurnCheckpoint[];
  problems: Problem[];
}

/** Where a {@link Step} is. */
export interface StepAddress {
  agentId?: string | undefined;
  line: number;
  toolUseId?: string | undefined;
}

const MAX_SUMMARY = 160;

/** A session's steps in order of time, each short enough that a very long session can be listed whole. */
export function sessionTimeline(session: SessionFiles): Promise<Timeline> {
  return timelineOf(session);
}

export async function timelineOf(session: SessionFiles, follower?: Follower): Promise<Timeline> {
  // A follower's events are slim already. Each reading needs copies, since it ties them to their records.
  const reduce = follower ? (event: TranscriptEvent) => ({ ...event }) : slim;
  const { main, subagents, problems } = await readAgents(session, { reduce, follower });
  const agents = [main, ...subagents];
  const steps = agents
    .flatMap(({ events }, lane) => {
      const shown = events.filter((event) => event.kind !== "agent-end").toSorted((a, b) => a.line - b.line);
      // One agent's steps keep their order even if the clock went back.
      let time = shown.map(timeOf).find(Boolean) ?? 0;
      return shown.map((event) => ({ lane, time: (time = Math.max(time, timeOf(event))), event }));
    })
    .toSorted((a, b) => a.time - b.time);
  const checkpoints = checkpointsIn(steps);
  const lanes = subagents.map(({ agentId, subagentType, description, prompt, call, events }) => {
    return {
      agentId,
      subagentType,
      description: description || oneLine(prompt),
      status: call?.status,
      files: netChanges(events),
    };
  });
  return {
    lanes: [{ files: netChanges(main.events) }, ...lanes],
    steps: steps.map(({ event, ...place }) => ({ ...place, ...brief(event) })),
    files: sharedChanges(agents),
    ...(checkpoints.length > 0 && { checkpoints }),
    problems,
  };
}

/** The whole event behind a step, if there is one. Earlier lines are not parsed. */
export async function readStep(
  session: SessionFiles,
  { agentId, line, toolUseId }: StepAddress,
): Promise<TextEvent | ToolEvent | undefined> {
  const { path } = session.subagents.find((agent) => agent.agentId === agentId) ?? session;
  for await (const decoded of decodedLines(path, line)) {
    for (const event of decoded.kind === "line" ? decoded.events : []) {
      if (event.kind === "agent-end" || event.line !== line) continue;
      if (toolUseId === (event.kind === "tool" ? event.tool_use_id : undefined)) return event;
    }
  }
  return undefined;
}

/** The start of a session's first request, or its client's own title, on one line. */
export async function sessionTitle(session: SessionFiles): Promise<string | undefined> {
  const request = await sessionRequest(session);
  return request && oneLine(request);
}

function brief(event: TextEvent | ToolEvent): Omit<Step, "lane" | "time"> {
  const { kind, line } = event;
  if (event.kind !== "tool")
    return { kind, line, summary: oneLine(kind === "prompt" ? typedIn(event.text) : event.text) };
  const { tool_name, tool_use_id, result } = event;
  const { newFiles, editedFiles, deletedFiles, uncertainFiles, unresolved } = netChanges([event]);
  const record = observationsOf(event).find(({ checkpoint }) => checkpoint);
  const files = [...newFiles, ...editedFiles, ...deletedFiles];
  return {
    kind,
    line,
    summary: oneLine(callSubject(event)),
    tool: tool_name,
    toolUseId: tool_use_id,
    status: result?.status,
    ended: result && (Date.parse(result.timestamp ?? "") || 0),
    files: files.length > 0 ? files : undefined,
    ...(uncertainFiles && { uncertainFiles }),
    ...(unresolved.length > 0 && { unresolved: unresolved.map(({ path }) => path) }),
    ...(record?.checkpoint && { checkpoint: { id: record.checkpoint, root: record.root } }),
  };
}

/** The start of a text, as a step's `summary` has it. */
export function oneLine(text: string): string {
  const line = text
    .trimStart()
    .slice(0, 10 * MAX_SUMMARY)
    .replaceAll(/\s+/g, " ")
    .trimEnd();
  return clip(line, MAX_SUMMARY);
}

function timeOf({ timestamp }: TranscriptEvent): number {
  return Date.parse(timestamp ?? "") || 0;
}
