import type { Problem } from "@kit/clients/sessions";
import type { MessageLine } from "@kit/schemas/transcripts";
import { textOf } from "@kit/shared";
import { type AgentTranscript, readAgents, type Subagent } from "./agents.ts";
import { sessionAt } from "./sessions.ts";

export interface ParseOptions {
  /** The kinds of message to keep. Queries are not affected. Default: all. */
  messageTypes?: readonly MessageLine["type"][];
  /** With `false`, the first line that cannot be read throws. By default such lines are listed in `problems`. */
  lenient?: boolean;
}

export interface Transcript extends AgentTranscript {
  /** The same list as `messages`: no subagent's lines are in it. */
  mainMessages: MessageLine[];
  /** By id, at any depth, in the order that they began. */
  subagents: Record<string, Subagent>;
  problems: Problem[];
}

export interface Session {
  sessionId: string;
  slug?: string | undefined;
  mainTranscript: Transcript;
  subagentTranscripts: Subagent[];
}

/** Reads a transcript of any client, with its subagents', into memory. For a large one see `streamTranscript`. */
export async function parseTranscript(path: string, { messageTypes, lenient }: ParseOptions = {}): Promise<Transcript> {
  const { main, subagents, problems } = await readAgents(await sessionAt(path), { lenient });
  for (const agent of [main, ...subagents]) {
    agent.messages = agent.messages.filter(({ type }) => messageTypes?.includes(type) ?? true);
  }
  const byId = Object.fromEntries(subagents.map((agent) => [agent.agentId, agent]));
  return { ...main, mainMessages: main.messages, subagents: byId, problems };
}

/** `parseTranscript`, with the subagents as a list. */
export async function parseSession(path: string, options?: ParseOptions): Promise<Session> {
  const mainTranscript = await parseTranscript(path, options);
  const { sessionId, messages, subagents } = mainTranscript;
  const slug = textOf(messages.find((message) => message.slug)?.slug);
  return { sessionId, slug, mainTranscript, subagentTranscripts: Object.values(subagents) };
}
