import { existsSync, lstatSync, rmSync } from "node:fs";
import { mkdir, readFile, rename } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { isMissing, TranscriptError } from "@kit/clients/sessions";
import { ancestors, isRecord, parseObject } from "@kit/shared";
import { writeFile } from "atomically";
import { lock } from "proper-lockfile";

/** What is known of a subagent from its start. */
export interface AgentStartContext {
  agentId: string;
  agentType: string;
  sessionId: string;
  timestamp: string;
  /** Empty, like `toolUseId`, while it cannot be told which call started the subagent. */
  prompt: string;
  toolUseId: string;
  /** Where the client writes the subagent's own transcript. */
  agentTranscriptPath?: string;
}

export type Records = Map<string, AgentStartContext>;

/** A subagent whose client was killed never stops, so its record has to expire. */
const LIFETIME_MS = 24 * 60 * 60 * 1000;

export function storeIn(project: string): string {
  return resolve(project, ".claude", "state", "active-subagents.json");
}

/** Where records go at a stop, so that hooks which run beside the clean-up still find them. */
export function stoppedStore(store: string): string {
  return join(dirname(store), `${basename(store, ".json")}.stopped.json`);
}

/** The stores that may hold a record. The agent may have moved into a subfolder or a worktree since it was saved. */
export function storesFor(cwd: string, contextPath: string | undefined): string[] {
  return (contextPath ? [resolve(contextPath)] : ancestors(resolve(cwd)).map(storeIn)).filter((store) =>
    existsSync(store),
  );
}

/** The records that have not expired, or `undefined` if the file is damaged. */
export async function readRecords(store: string): Promise<Records | undefined> {
  const bytes = await readFile(store).catch((error: unknown) => {
    if (isMissing(error)) return;
    const message = `Cannot read ${store} (${String(error)}). Remove it: it only lists the running subagents.`;
    throw new TranscriptError("unreadable", message, { cause: error });
  });
  const stored = parseObject(new TextDecoder().decode(bytes ?? undefined).trim() || "{}");
  const isLive = (pair: [string, unknown]): pair is [string, AgentStartContext] =>
    isRecord(pair[1]) && Date.now() - Date.parse(String(pair[1].timestamp)) < LIFETIME_MS;
  return stored && new Map(Object.entries(stored).filter(isLive));
}

/** Changes a store's records under a lock. Readers need none, since each file is replaced whole. */
export async function updateStore<Result>(
  store: string,
  change: (active: Records, stopped: Records) => Result,
): Promise<Result> {
  const folder = dirname(store);
  await mkdir(folder, { recursive: true });
  const retries = { retries: 300, minTimeout: 10, maxTimeout: 80, randomize: true };
  const release = await lock(store, { realpath: false, retries });
  try {
    const ignore = join(folder, ".gitignore");
    if (folder.endsWith(join(".claude", "state")) && !existsSync(ignore)) await writeFile(ignore, "*\n");
    const [active, stopped] = await Promise.all([readOrSetAside(store), readOrSetAside(stoppedStore(store))]);
    const result = change(active, stopped);
    // In this order a record that moves is always in one of them.
    if (stopped.size > 0 || existsSync(stoppedStore(store))) await writeRecords(stoppedStore(store), stopped);
    await writeRecords(store, active);
    return result;
  } finally {
    await release();
  }
}

async function readOrSetAside(store: string): Promise<Records> {
  const records = await readRecords(store);
  if (!records) await rename(store, `${store}.damaged`);
  return records ?? new Map();
}

/** For the user alone, since a prompt may hold a secret. */
function writeRecords(store: string, records: Records): Promise<void> {
  // A link in the file's place may have come with a clone, and a write would follow it.
  if (lstatSync(store, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(store);
  return writeFile(store, `${JSON.stringify(Object.fromEntries(records), undefined, 2)}\n`, {
    mode: 0o600,
    fsync: false,
  });
}
