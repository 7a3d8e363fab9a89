import type { ClientName } from "@kit/types/config";

export interface SubagentFile {
  agentId: string;
  path: string;
}

/** Where one session is stored. */
export interface SessionFiles {
  client: ClientName;
  sessionId: string;
  /** Set if `path` is itself a subagent's. */
  agentId?: string | undefined;
  /** The main agent's transcript. */
  path: string;
  /** The folder that the session began in, as it recorded it. */
  cwd: string | undefined;
  /** When the main transcript was last written. */
  modified: Date;
  /** Subagents with a file of their own, at any depth. */
  subagents: SubagentFile[];
}
