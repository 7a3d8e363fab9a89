import {
  askClients,
  type Problem,
  type SessionFiles,
  SESSIONS,
  TranscriptError,
  type TranscriptEvent,
} from "@kit/clients/sessions";
import type { MessageLine, SubagentMeta, TranscriptLine } from "@kit/schemas/transcripts";
import type { ClientName } from "@kit/types/config";
import { type AgentCall, agentCallsOf, callOf } from "./agent-calls.ts";
import { observe } from "./edits/observed.ts";
import type { Follower } from "./read/follower.ts";
import { decodedLines } from "./read/stream.ts";

/** What one agent said and did. */
export interface AgentTranscript {
  client: ClientName;
  sourcePath: string;
  sessionId: string;
  /** Unset for the main agent. */
  agentId?: string | undefined;
  isSidechain: boolean;
  subagentType?: string | undefined;
  /** Claude Code's lines as they are. Another client's prompts, replies and calls are put in the same shape. */
  messages: MessageLine[];
  /** The same for every client. A call stands where its result came. */
  events: TranscriptEvent[];
  /** Bookkeeping, lines of unknown types, and every line of another client's transcript. */
  otherLines: TranscriptLine[];
  /** The subagents that this one started. */
  agentCalls: AgentCall[];
}

export interface Subagent extends AgentTranscript {
  agentId: string;
  /** `unknown` for one that the client started on its own, as for a compaction. */
  subagentType: string;
  description: string;
  prompt: string;
  call: AgentCall | undefined;
  /** Set if another subagent started it. */
  parentAgentId: string | undefined;
}

export interface Agents {
  /** The agent whose file was given, which may itself be a subagent. */
  main: AgentTranscript;
  subagents: Subagent[];
  problems: Problem[];
}

export interface ReadOptions {
  lenient?: boolean | undefined;
  /** Keep no lines, and of each event only what this gives, so that a large session fits in memory. */
  reduce?: (event: TranscriptEvent) => TranscriptEvent | undefined;
  /** Gives the lines, without reading again those that it has read before. */
  follower?: Follower | undefined;
}

/** Reads a session's files, sorts their lines by agent, and ties each subagent to its call and each call to its record. */
export async function readAgents(
  files: Omit<SessionFiles, "modified">,
  { lenient = true, reduce, follower }: ReadOptions = {},
): Promise<Agents> {
  const { client, sessionId, agentId: mainId } = files;
  const blank = (sourcePath: string, agentId: string | undefined): AgentTranscript => {
    const identity = { client, sourcePath, sessionId, agentId, isSidechain: agentId !== undefined };
    return { ...identity, messages: [], events: [], otherLines: [], agentCalls: [] };
  };
  const main = blank(files.path, mainId);
  const agents = new Map([[mainId, main]]);
  const problems: Problem[] = [];

  for (const { path } of [files, ...files.subagents]) {
    for await (const decoded of (await follower?.read(path)) ?? decodedLines(path)) {
      if (decoded.kind === "problem") {
        if (!lenient)
          throw new TranscriptError(
            "damaged",
            `${describeProblem(decoded)}. Remove the line, or read with lenient: true.`,
          );
        problems.push(decoded);
        continue;
      }
      const agent = agents.get(decoded.agentId) ?? blank(path, decoded.agentId);
      agents.set(decoded.agentId, agent);
      agent.events.push(...(reduce ? decoded.events.flatMap((event) => reduce(event) ?? []) : decoded.events));
      if (reduce) continue;
      agent.messages.push(...decoded.messages);
      if (decoded.record && decoded.messages[0] !== decoded.record) agent.otherLines.push(decoded.record);
    }
  }

  await observe(
    [...agents.values()].flatMap(({ events }) => events),
    sessionId,
    files.cwd,
  );
  for (const agent of agents.values()) agent.agentCalls = agentCallsOf(agent.events);
  if (mainId) main.subagentType = (await readSubagentMeta(main.sourcePath)).agentType;
  return { main, subagents: await withTheirCalls([...agents.values()]), problems };
}

async function withTheirCalls(agents: AgentTranscript[]): Promise<Subagent[]> {
  const callers = new Map(
    agents.flatMap(({ agentId, agentCalls }) => agentCalls.map((call) => [call, agentId] as const)),
  );
  const calls = [...callers.keys()];
  const subagents: Subagent[] = [];
  for (const agent of agents.slice(1)) {
    const { agentId = "" } = agent;
    const meta = await readSubagentMeta(agent.sourcePath);
    const prompt = firstPrompt(agent.events);
    const call = callOf({ agentId, toolUseId: meta.toolUseId, prompt }, calls);
    if (call) call.agentId = agentId;
    subagents.push({
      ...agent,
      agentId,
      subagentType: meta.agentType ?? agent.events[0]?.agentType ?? call?.subagentType ?? "unknown",
      description: meta.description ?? call?.description ?? "",
      // The subagent's own first line has what it was really told, after any hook's rewrite.
      prompt:
        (SESSIONS.get(agent.client)?.parentHoldsPrompt ? call?.prompt : undefined) ?? prompt ?? call?.prompt ?? "",
      call,
      parentAgentId: call && callers.get(call),
    });
  }
  const began = ({ call, events }: Subagent): string => call?.timestamp ?? events[0]?.timestamp ?? "";
  return subagents.toSorted((a, b) => began(a).localeCompare(began(b)));
}

/** How many subagents a session has. Its transcript is read only if they may be in there. */
export async function countSubagents({ client, path, agentId, subagents }: SessionFiles): Promise<number> {
  const ids = new Set(subagents.map((agent) => agent.agentId));
  if (await SESSIONS.get(client)?.mayHoldSubagents?.(path)) {
    for await (const decoded of decodedLines(path))
      if (decoded.kind === "line" && decoded.agentId && decoded.agentId !== agentId) ids.add(decoded.agentId);
  }
  return ids.size;
}

function firstPrompt(events: readonly TranscriptEvent[]): string | undefined {
  const first = events.find(({ kind }) => kind === "prompt");
  return first?.kind === "prompt" ? first.text : undefined;
}

/** What a client records beside a subagent's transcript. Empty if it records nothing. */
export async function readSubagentMeta(transcriptPath: string): Promise<SubagentMeta> {
  return (await askClients((client) => client.subagentMeta?.(transcriptPath))) ?? {};
}

export function describeProblem({ path, line, message }: Problem): string {
  return `${path}:${line} cannot be read: ${message}`;
}
