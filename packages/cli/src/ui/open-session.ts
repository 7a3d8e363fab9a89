import { statSync } from "node:fs";
import { diffCheckpoint, type FileDiff } from "@kit/checkpoints";
import { logFilesOf, type LoggedCall, readCalls } from "@kit/runtime/host";
import {
  type ContextSize,
  contextSizes,
  followSearch,
  followTimeline,
  listSessions,
  type LoggedTimeline,
  type SessionFiles,
  type StepAddress,
  type TurnCheckpoint,
  withLog,
} from "@kit/transcripts";
import { HTTPException } from "hono/http-exception";
import { searchFor, stepMatches, withoutSecrets } from "./session-text.ts";

/** A session that a page has open. What is asked of it is worked out again only when its files have changed. */
export class OpenSession {
  #files: SessionFiles;
  readonly #follow = followTimeline(withoutSecrets);
  readonly #timeline = latestOnly<Promise<LoggedTimeline<LoggedCall>>>();
  readonly #context = latestOnly<Promise<ContextSize[]>>();
  readonly #search = latestOnly<ReturnType<typeof followSearch>>();
  readonly #diff = latestOnly<FileDiff[]>();

  constructor(files: SessionFiles) {
    this.#files = files;
  }

  get files(): SessionFiles {
    return this.#files;
  }

  /** Looks for the session again, since it may have gone, or have new subagents. */
  async refresh(): Promise<void> {
    this.#files = await filesOf(this.#files.sessionId);
  }

  timeline(): Promise<LoggedTimeline<LoggedCall>> {
    const { files } = this;
    return this.#timeline(this.#stamp(), async () => withLog(await this.#follow(files), files.sessionId, readCalls));
  }

  context(): Promise<ContextSize[]> {
    return this.#context(stampOf(this.files), () => contextSizes(this.files));
  }

  search(query: string): Promise<StepAddress[]> {
    const matches = searchFor(query);
    return this.#search(query, () => followSearch((event) => stepMatches(event, matches)))(this.files);
  }

  /** Kept because a long one is read in pages. */
  diff({ id, root }: TurnCheckpoint): FileDiff[] {
    return this.#diff(`${id} ${root} ${this.#stamp()}`, () => diffCheckpoint(root, id));
  }

  #stamp(): string {
    return stampOf(this.files, logFilesOf(this.files.sessionId));
  }
}

export async function filesOf(id: string): Promise<SessionFiles> {
  const problems: string[] = [];
  const found = await listSessions({ id, onProblem: ({ message }) => problems.push(message) });
  const files = found.find(({ sessionId }) => sessionId === id);
  if (files) return files;
  if (problems[0]) throw new HTTPException(502, { message: problems[0] });
  throw new HTTPException(404, { message: `There is no session "${id}". Its client may have removed it.` });
}

/** Changes when the session or its logs do. A session that its client exports has no file, only a time. */
function stampOf(session: SessionFiles, logs: string[] = []): string {
  const paths = [session.path, ...session.subagents.map(({ path }) => path), ...logs];
  const files = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
  return [session.modified.getTime(), ...files.flatMap((file) => [file?.size, file?.ctimeMs])].join();
}

/** Remembers one value, until it is asked for with another key. */
function latestOnly<Value>(): (key: string, make: () => Value) => Value {
  let latest: { key: string; value: Value } | undefined;
  return (key, make) => (latest?.key === key ? latest : (latest = { key, value: make() })).value;
}
