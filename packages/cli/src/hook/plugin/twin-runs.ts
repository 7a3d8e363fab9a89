// The evidence that an installed hook has run is the run log, which every version of kit writes.
import { existsSync, statSync } from "node:fs";
import type { Client, Payload } from "@kit/clients";
import type { Installed } from "@kit/host";
import { fileStore, hasVoted } from "@kit/runtime/engine";
import type { RunRecord } from "@kit/runtime/host";
import { attempt, kitHome, readTail, safeFileName } from "@kit/shared";
import { nameOf } from "../installed-source.ts";

export interface Call {
  client: Client;
  event: Payload;
  projectDir: string;
}

/** How long to wait for a kit that has not yet been seen in this session. */
const UNSEEN_MS = 4000;
/** How long before this process began the twin's may have ended, for an event that has no id. */
const EARLY_MS = 1000;
const POLL_MS = 10;
const TAIL_BYTES = 2 ** 17;

/** Waits up to `seconds` to see the twin's hook `name` run for this event. After a wait in vain, the next do not wait. */
export async function hasRun(twin: Installed, name: string, call: Call, seconds: number): Promise<boolean> {
  const { client, event, projectDir } = call;
  const session = String(event.session_id);
  const log = logReader(kitHome("logs", `${safeFileName(session)}.jsonl`));
  const misses = fileStore("absent twins");
  const key = `${session} ${twin.scope} ${event.hook_event_name}`;
  const missedAt = Number(misses.get(key) ?? 0);
  const isTwins = ({ plugin, hooks }: RunRecord): boolean =>
    !plugin && (hooks.length === 0 || hooks.some(({ scope }) => scope === twin.scope));
  const isAlive = log().some(
    (record) =>
      isTwins(record) && (!missedAt || (record.event === event.hook_event_name && Date.parse(record.time) > missedAt)),
  );
  const until = Date.now() + Math.min(seconds * 1000, isAlive ? Infinity : missedAt ? 0 : UNSEEN_MS);
  const voter = twin.scope === "user" ? "user" : nameOf(client.addsUpEntries ? twin.projectDir : projectDir);

  for (;;) {
    // A kit that approves a request waits for this process before it logs, so here its vote is the evidence.
    if (event.hook_event_name === "PermissionRequest" && hasVoted(event, voter)) return true;
    const answers = log().filter((record) => !record.plugin && isAbout(record, event));
    const runs = answers.flatMap(({ hooks }) => hooks).filter(({ scope }) => scope === twin.scope);
    // After a rewrite, the plugin's other hooks must judge the new input, so it has to be made here too.
    if (runs.some((run) => run.name === name))
      return runs.some((run) => run.name === name && run.error === undefined && !run.rewrote);
    if (Date.now() >= until) break;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  misses.set(key, Date.now());
  return false;
}

function isAbout(record: RunRecord, event: Payload): boolean {
  if (record.event !== event.hook_event_name || record.agentId !== (event.agent_id ?? undefined)) return false;
  if (record.toolUseId !== (event.tool_use_id ?? undefined)) return false;
  return Date.parse(record.time) >= Date.now() - process.uptime() * 1000 - EARLY_MS;
}

/** Gives the latest records of a log, reading it again only when it has grown. */
function logReader(file: string): () => RunRecord[] {
  let known = { size: 0, records: [] as RunRecord[] };
  return () => {
    if (!existsSync(file)) return [];
    const { size } = statSync(file);
    if (size === known.size) return known.records;
    const text = readTail(file, TAIL_BYTES).toString();
    const lines = text.split("\n").map((line) => attempt(() => JSON.parse(line) as Partial<RunRecord>));
    known = { size, records: lines.filter((line): line is RunRecord => Array.isArray(line?.hooks)) };
    return known.records;
  };
}
