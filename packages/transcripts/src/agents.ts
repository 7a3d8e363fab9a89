import { type MessageLine, type SubagentMeta, type TranscriptLine, subagentMetaSchema } from "@kit/schemas/transcripts";
import type { ClientName } from "@kit/types/config";
import { type AgentCall, agentCallsOf, callOf } from "./agent-calls.ts";
import { TranscriptError } from "./errors.ts";
import { parseObject } from "./json.ts";
import type { Problem, TranscriptEvent } from "./read/events.ts";
import { entriesOf } from "./read/stream.ts";
import { readText } from "./sessions/files.ts";
import type { SessionFiles } from "./sessions/index.ts";

/** What one agent said and did. */
export interface AgentTranscript {
  client: ClientName;
  sourcePath: string;
  sessionId: string;
  /** Unset for the main agent. */
  agentId?: string | undefined;
  isSidechain: boolean;
  subagentType?: string | undefined;
  /** Claude Code's lines as they are. A rollout's prompts, replies and calls are put in the same shape. */
  messages: MessageLine[];
  /** The same for either client. A call stands where its result came. */
  events: TranscriptEvent[];
  /** Bookkeeping, lines of unknown types, and every line of a rollout. */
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
}

/** Reads a session's files, sorts their lines by agent, and ties each subagent to its call. */
export async function readAgents(
  files: Omit<SessionFiles, "cwd" | "modified">,
  { lenient = true, reduce }: ReadOptions = {},
): Promise<Agents> {
  const { client, sessionId, agentId: mainId } = files;
  const blank = (sourcePath: string, agentId: string | undefined): AgentTranscript => {
    const isSidechain = agentId !== undefined;
    return {
      client,
      sourcePath,
      sessionId,
      agentId,
      isSidechain,
      messages: [],
      events: [],
      otherLines: [],
      agentCalls: [],
    };
  };
  const main = blank(files.path, mainId);
  const agents = new Map([[mainId, main]]);
  const problems: Problem[] = [];

  for (const { path } of [files, ...files.subagents]) {
    for await (const entry of entriesOf(path)) {
      if (entry.kind === "problem") {
        if (!lenient)
          throw new TranscriptError(
            "damaged",
            `${describeProblem(entry)}. Remove the line, or read with lenient: true.`,
          );
        problems.push(entry);
        continue;
      }
      const agent = agents.get(entry.agentId) ?? blank(path, entry.agentId);
      agents.set(entry.agentId, agent);
      agent.events.push(...(reduce ? entry.events.flatMap((event) => reduce(event) ?? []) : entry.events));
      if (reduce) continue;
      agent.messages.push(...entry.messages);
      if (entry.record && entry.messages[0] !== entry.record) agent.otherLines.push(entry.record);
    }
  }

  for (const agent of agents.values()) agent.agentCalls = agentCallsOf(agent.events);
  if (mainId) main.subagentType = (await readSubagentMeta(main.sourcePath)).agentType;
  return { main, subagents: await linked([...agents.values()]), problems };
}

async function linked(agents: AgentTranscript[]): Promise<Subagent[]> {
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
      subagentType: meta.agentType ?? call?.subagentType ?? "unknown",
      description: meta.description ?? call?.description ?? "",
      // The subagent's own first line has what it was really told, after any hook's rewrite.
      prompt: (agent.client === "codex" ? call?.prompt : undefined) ?? prompt ?? call?.prompt ?? "",
      call,
      parentAgentId: call && callers.get(call),
    });
  }
  const began = ({ call, events }: Subagent): string => call?.timestamp ?? events[0]?.timestamp ?? "";
  return subagents.toSorted((a, b) => began(a).localeCompare(began(b)));
}

function firstPrompt(events: readonly TranscriptEvent[]): string | undefined {
  const first = events.find(({ kind }) => kind === "prompt");
  return first?.kind === "prompt" ? first.text : undefined;
}

/** What Claude Code records beside a subagent's transcript. Empty for older versions, and for Codex. */
export async function readSubagentMeta(transcriptPath: string): Promise<SubagentMeta> {
  const json = await readText(`${transcriptPath.replace(/\.jsonl$/, "")}.meta.json`);
  return subagentMetaSchema.safeParse(parseObject(json)).data ?? {};
}

export function describeProblem({ path, line, message }: Problem): string {
  return `${path}:${line} cannot be read: ${message}`;
}
