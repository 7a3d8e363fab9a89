import { resolve } from "node:path";
import { askClients, ignoreMissing, type Problem, TranscriptError } from "@kit/clients/sessions";
import { fullPath } from "@kit/shared";
import { readAgents } from "../agents.ts";
import { sessionAt } from "../sessions.ts";
import { slim } from "../slim.ts";
import { identifySubagent } from "../subagent-file.ts";
import { loadAgentStartContext } from "../tracking/context.ts";
import type { NetChanges, UnresolvedChange } from "./ledger.ts";
import { netChanges, sharedChanges } from "./net-changes.ts";

export interface AgentEditsOptions {
  /** The project, for the subagent's definition and saved context. Default: where the subagent began. */
  cwd?: string;
  /** The file of saved contexts. Default: the project's `.claude/state/active-subagents.json`. */
  contextPath?: string;
  /** Used in place of the type that the transcripts give. */
  subagentType?: string;
}

export interface AgentEdits {
  /** The parent's. */
  sessionId: string;
  /** The subagent's id. */
  agentSessionId: string;
  parentSessionTranscript: string;
  agentSessionTranscript: string;
  /** `unknown` if nothing says. */
  subagentType: string;
  agentPrompt: string;
  /** The file that defines this type of subagent. */
  agentFile?: string | undefined;
  agentPreloadedSkillsFiles: string[];
  agentNewFiles: string[];
  agentEditedFiles: string[];
  agentDeletedFiles: string[];
  /** Changes whose files, or whose outcome, the transcript does not show. */
  agentUnresolvedChanges: UnresolvedChange[];
  /** Perhaps another's doing: another agent's call ran too, or the call's end was not seen. Unset if none. */
  agentUncertainFiles?: string[];
  /** Lines that could not be read, so that the lists may be short. Line 0 means that there is no transcript. */
  problems: Problem[];
}

/**
 * The net effect of one subagent on files, going by kit's record of its calls, or else by their text. It changes
 * nothing.
 *
 * @example
 * const { agentNewFiles } = await getAgentEdits(event.agent_transcript_path, { cwd: event.cwd });
 */
export async function getAgentEdits(agentTranscriptPath: string, options: AgentEditsOptions = {}): Promise<AgentEdits> {
  const path = resolve(agentTranscriptPath);
  const agent = await identifySubagent(path);
  if (!agent) {
    throw new TranscriptError(
      "unreadable",
      `${path} is not a subagent's transcript. Give the event's agent_transcript_path, or use getSessionEdits.`,
    );
  }
  const cwd = fullPath(options.cwd ?? agent.cwd ?? "");
  // A subagent that the client started on its own may stop without having written a transcript.
  const read = await readAgents({ ...agent, path, cwd, subagents: [] }, { reduce: slim }).catch(ignoreMissing);
  const saved =
    agent.type && agent.prompt ? undefined : await loadAgentStartContext(agent.agentId, cwd, options.contextPath);
  const subagentType = options.subagentType || agent.type || saved?.agentType || "unknown";
  const definition = await askClients((client) => client.subagentDefinition?.(subagentType, cwd));
  const changes = netChanges(read?.main.events ?? [], options.cwd && cwd);
  return {
    sessionId: agent.sessionId,
    agentSessionId: agent.agentId,
    parentSessionTranscript: agent.parentPath,
    agentSessionTranscript: path,
    subagentType,
    agentPrompt: agent.prompt ?? saved?.prompt ?? "",
    agentFile: definition?.file,
    agentPreloadedSkillsFiles: definition?.skills ?? [],
    agentNewFiles: changes.newFiles,
    agentEditedFiles: changes.editedFiles,
    agentDeletedFiles: changes.deletedFiles,
    agentUnresolvedChanges: changes.unresolved,
    ...(changes.uncertainFiles && { agentUncertainFiles: changes.uncertainFiles }),
    problems: read?.problems ?? [{ kind: "problem", path, line: 0, message: "the file does not exist" }],
  };
}

/** The net effect of a whole session, and of each agent in it. */
export interface SessionEdits extends NetChanges {
  sessionId: string;
  main: NetChanges;
  subagents: Record<string, NetChanges>;
  problems: Problem[];
}

/** What a session changed, subagents included. `cwd` is for calls that recorded no folder. */
export async function getSessionEdits(transcriptPath: string, { cwd }: { cwd?: string } = {}): Promise<SessionEdits> {
  const { main, subagents, problems } = await readAgents(await sessionAt(transcriptPath), { reduce: slim });
  return {
    sessionId: main.sessionId,
    ...sharedChanges([main, ...subagents], cwd),
    main: netChanges(main.events, cwd),
    subagents: Object.fromEntries(subagents.map(({ agentId, events }) => [agentId, netChanges(events, cwd)])),
    problems,
  };
}
