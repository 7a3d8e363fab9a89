import { skipUnreadable } from "@kit/clients/sessions";
import type { SessionSummary } from "@kit/inspector";
import { countSubagents, oneLine, type SessionFiles, sessionRequest } from "@kit/transcripts";
import { searchFor, withoutSecrets } from "./session-text.ts";

interface Gist {
  modified: number;
  request: string;
  subagents: number;
}

/** What the list says of sessions. A transcript is read again only when it has changed. */
export class SessionList {
  readonly #gists = new Map<string, Gist>();

  /** Those whose request, id or folder has every word of the query. */
  async search(sessions: SessionFiles[], query: string): Promise<SessionSummary[]> {
    const matches = searchFor(query);
    const found = [];
    for (const session of sessions) {
      const { request } = await this.#gistOf(session);
      if (matches([request, session.sessionId, session.cwd].join("\n"))) found.push(await this.summaryOf(session));
    }
    return found;
  }

  async summaryOf(session: SessionFiles): Promise<SessionSummary> {
    const { client, sessionId, cwd, modified } = session;
    const { request, subagents } = await this.#gistOf(session);
    return {
      client,
      sessionId,
      cwd,
      modified: modified.toISOString(),
      subagents: Math.max(subagents, session.subagents.length),
      title: oneLine(request),
    };
  }

  async #gistOf(session: SessionFiles): Promise<Gist> {
    const modified = session.modified.getTime();
    const known = this.#gists.get(session.path);
    if (known?.modified === modified) return known;
    // One file that cannot be read should not hide the rest. Opening its session tells why.
    const request = withoutSecrets((await sessionRequest(session).catch(skipUnreadable)) ?? "");
    const gist = { modified, request, subagents: (await countSubagents(session).catch(skipUnreadable)) ?? 0 };
    this.#gists.set(session.path, gist);
    return gist;
  }
}
