import type { AgentStatus, Problem, SessionFiles, TranscriptEvent } from "@kit/clients/sessions";
import type { ClientName } from "@kit/types/config";
import { type AgentTranscript, readAgents, type Subagent } from "./agents.ts";
import type { NetChanges } from "./edits/ledger.ts";
import { netChanges, sharedChanges } from "./edits/net-changes.ts";
import { slim } from "./slim.ts";

export interface AgentOutline {
  /** In the order that they began, without the contents of files, and with results and notices cut short. */
  events: TranscriptEvent[];
  files: NetChanges;
}

export interface SubagentOutline
  extends AgentOutline, Pick<Subagent, "agentId" | "subagentType" | "description" | "prompt" | "parentAgentId"> {
  /** Unset, like `status`, for a subagent that no call started. */
  toolUseId: string | undefined;
  status: AgentStatus | undefined;
}

/** An account of a session, small enough to show. */
export interface SessionOutline {
  client: ClientName;
  sessionId: string;
  path: string;
  cwd: string | undefined;
  main: AgentOutline;
  subagents: SubagentOutline[];
  /** The net effect of all the agents. */
  files: NetChanges;
  problems: Problem[];
}

/** What `kit transcript` shows. `session` comes from `sessionAt`, `findSession` or `listSessions`. */
export async function outlineSession(session: SessionFiles): Promise<SessionOutline> {
  const { client, sessionId, path, cwd } = session;
  const { main, subagents, problems } = await readAgents(session, { reduce: slim });
  return {
    client,
    sessionId,
    path,
    cwd,
    main: outlineOf(main),
    subagents: subagents.map(subagentOutline),
    files: sharedChanges([main, ...subagents]),
    problems,
  };
}

function outlineOf({ events }: AgentTranscript): AgentOutline {
  return { events: events.toSorted((a, b) => a.line - b.line), files: netChanges(events) };
}

function subagentOutline(agent: Subagent): SubagentOutline {
  const { agentId, subagentType, description, prompt, parentAgentId, call } = agent;
  const { toolUseId, status } = call ?? {};
  return { agentId, subagentType, description, prompt, parentAgentId, toolUseId, status, ...outlineOf(agent) };
}
