import type { MessageLine, SubagentMeta, TranscriptLine } from "@kit/schemas/transcripts";
import type { JsonObject } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import type { ToolEvent, TranscriptEvent } from "./events.ts";
import type { Request } from "./request.ts";
import type { Scan } from "./scan.ts";

/**
 * How to find and read a client's sessions. Its folder's `sessions.ts` exports this as `sessions`. That file imports
 * the decoder and the token counter only when asked, since `kit usage` and subagent tracking must start quickly.
 */
export interface Sessions {
  /** The client's folder for this user. */
  folder(): string;
  /** The filter only saves work: the caller applies it again. */
  list(filter: SessionFilter): Promise<SessionFiles[]>;
  /**
   * For a client that keeps no file for a session, and so lists an address of its own as each `path`: the lines of the
   * transcript at an address. `undefined` for any other path.
   */
  exported?(path: string): Promise<JsonObject[]> | undefined;
  /** Whether a line is in this client's format. The default client gets the files that no other recognises. */
  recognises?(record: JsonObject): boolean;
  /** The session of a transcript. `first` is the file's first readable line. */
  sessionAt(path: string, first: JsonObject): Promise<SessionFiles>;
  decoder(path: string, first: JsonObject): Promise<Decoder>;
  /** Every model request of these sessions, once. Without `byAgent`, subagents need not be told apart. */
  requests(sessions: SessionFiles[], scan: Scan, byAgent: boolean): Promise<Request[]>;

  /** What the user typed, in a prompt that this client may have wrapped or added an editor's state to. */
  typedIn?(prompt: string): string;
  /** What a call tells a subagent to do, if it is a call of this client's own tool for starting one. */
  subagentTask?(call: ToolEvent): SubagentTask | undefined;
  /** Whether subagents' lines may be among the main agent's in this transcript. */
  mayHoldSubagents?(path: string): Promise<boolean>;
  /** A subagent's prompt is recorded only in the call that started it. */
  readonly parentHoldsPrompt?: true;
  /** Where a subagent's transcript is or will be, for a client whose SubagentStart event names its parent's. */
  subagentPath?(parentPath: string, agentId: string): string;
  /** Whose transcript this is, if it is one of this client's subagents'. */
  subagentAt?(path: string): Promise<SubagentOrigin | undefined>;
  /** What the client records beside a subagent's transcript. */
  subagentMeta?(path: string): Promise<SubagentMeta | undefined>;
  /** The file that defines a type of subagent, and those of the skills that it preloads. */
  subagentDefinition?(type: string, cwd: string): Promise<{ file: string; skills: string[] } | undefined>;
}

/** Turns the lines of one file into events, remembering only the calls that await a result. */
export interface Decoder {
  /** A line is read only if it fits this. Default: any object. */
  readonly schema?: { safeParse(record: unknown): { error?: { issues: { path: PropertyKey[]; message: string }[] } } };
  read(record: TranscriptLine, line: number): TranscriptEvent[];
  /** The subagent that a line belongs to. */
  agentOf(record: TranscriptLine): string | undefined;
  /** For a client whose lines are already in the shape of kit's messages. Otherwise those are made from the events. */
  isMessage?(record: TranscriptLine): record is MessageLine;
  /** The calls that never got a result. */
  end(): ToolEvent[];
}

export interface SessionFilter {
  /** Sessions that began in or below one of these folders. */
  projects: string[] | undefined;
  /** The start of the session's id. */
  id: string;
}

export interface SubagentTask {
  subagentType: string;
  description: string;
  prompt: string;
}

/** What a subagent's own transcript says of where it came from. */
export interface SubagentOrigin {
  client: ClientName;
  agentId: string;
  sessionId: string;
  /** Empty if the parent's transcript cannot be found. */
  parentPath: string;
  cwd: string | undefined;
}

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
  /** The main agent's transcript: a file, or an address such as `<client>:<id>`, which kit's readers take as they do a file. */
  path: string;
  /** The folder that the session began in, as it recorded it. */
  cwd: string | undefined;
  /** The client's own title, where reading the first prompt would be slow. */
  title?: string;
  /** When the main transcript was last written. */
  modified: Date;
  /** Subagents with a file of their own, at any depth. */
  subagents: SubagentFile[];
}
