import type { ClaudeAgentSDKClient } from "./client.ts";
import { Session, type SessionOptions } from "./session.ts";

/** Called once for each session. */
export type ClientFactory = () => ClaudeAgentSDKClient;

export interface SessionManagerOptions extends Pick<SessionOptions, "idleTimeoutMs" | "startTimeoutMs"> {
  /** How many idle sessions keep their process: those used last. Default: 4. */
  maxIdleProcesses?: number;
}

/** Holds many sessions, few of which have a process at any time. */
export class SessionManager implements AsyncDisposable {
  readonly #factory: ClientFactory;
  readonly #options: SessionManagerOptions;
  /** Each open session, with the id that it was created with. */
  readonly #sessions = new Map<Session, string>();

  constructor(clientFactory: ClientFactory, options: SessionManagerOptions = {}) {
    this.#factory = clientFactory;
    this.#options = options;
  }

  /** The open sessions, oldest first. */
  get sessions(): Session[] {
    return [...this.#sessions.keys()].filter((session) => !session.isClosed);
  }

  /** The open sessions, most recently used first. */
  get sessionsByLastModified(): Session[] {
    return this.sessions.reverse().sort((a, b) => b.lastModified - a.lastModified);
  }

  /** A new session, or with `resume` an earlier one. If that one is open here already, it is returned. */
  createSession({ resume }: Pick<SessionOptions, "resume"> = {}): Session {
    const open = resume === undefined ? null : this.getSession(resume);
    if (open) return open;
    const { idleTimeoutMs, startTimeoutMs } = this.#options;
    const session = new Session(this.#factory(), { resume, idleTimeoutMs, startTimeoutMs, onIdle: () => this.#trim() });
    this.#sessions.set(session, session.id);
    return session;
  }

  /** By its id, or by the one that it was created with. */
  getSession(id: string): Session | null {
    return this.sessions.find((session) => session.id === id || this.#sessions.get(session) === id) ?? null;
  }

  /** Closes the new sessions that were never sent anything, and says how many there were. */
  cleanupEmptySessions(): number {
    const empty = this.sessions.filter((session) => session.isEmpty);
    for (const session of empty) void this.#forget(session);
    return empty.length;
  }

  /** Resolves when every process has gone. */
  async closeAll(): Promise<void> {
    await Promise.all([...this.#sessions.keys()].map((session) => this.#forget(session)));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.closeAll();
  }

  async #forget(session: Session): Promise<void> {
    await session.close();
    this.#sessions.delete(session);
  }

  #trim(): void {
    for (const session of this.#sessions.keys()) if (session.isClosed) void this.#forget(session);
    const idle = this.sessionsByLastModified.filter((session) => session.pid !== undefined && !session.isActive);
    for (const session of idle.slice(this.#options.maxIdleProcesses ?? 4)) void session.suspend();
  }
}
