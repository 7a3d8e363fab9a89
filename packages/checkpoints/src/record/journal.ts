// What each call changed: a file of lines for each session, and one for each call that is still open.
import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { attempt, inPrivateFolder, parseObject, safeFileName, shortHash } from "@kit/shared";
import type { OpenCall, Store } from "../store/store.ts";
import type { Change } from "../store/version.ts";
import type { Call } from "../types.ts";

export interface StoredCall extends Omit<OpenCall, "names" | "namesAll" | "result" | "asked"> {
  ended: number;
  unfinished?: true;
  /** For an undo, the checkpoint that it takes back. */
  undoes?: string;
  changes: Change[];
}

export function sessionFile({ folder }: Store, session: string): string {
  return `${folder}/calls/${safeFileName(session)}-${shortHash(session)}.jsonl`;
}

export function sessionFiles({ folder }: Store): string[] {
  const names = attempt(() => readdirSync(`${folder}/calls`)) ?? [];
  return names.filter((name) => name.endsWith(".jsonl")).map((name) => `${folder}/calls/${name}`);
}

export function saveCall(store: Store, call: StoredCall): void {
  append(sessionFile(store, call.session), call);
}

/** A session's calls, or only the one with this id. A call that was saved again replaces itself. */
export function callsIn(file: string, id?: string): StoredCall[] {
  const calls = readLines<StoredCall>(file, id && JSON.stringify(id)).filter((call) => Array.isArray(call.changes));
  return [...new Map(calls.map((call) => [call.id, call])).values()].filter((call) => !id || call.id === id);
}

export function addChanges(store: Store, call: Call, changes: Change[]): void {
  if (changes.length > 0) append(openFile(store, call), { changes });
}

/** An open call with the changes so far. */
export function soFar(store: Store, open: OpenCall, ended: number): StoredCall {
  const { names: _names, namesAll: _namesAll, result: _result, asked: _asked, ...call } = open;
  const changes = readLines<{ changes?: Change[] }>(openFile(store, call)).flatMap((line) => line.changes ?? []);
  return { ...call, ended, changes };
}

export function forgetChanges(store: Store, call: Call): void {
  rmSync(openFile(store, call), { force: true });
}

function openFile({ folder }: Store, { session, id }: Call): string {
  return `${folder}/open/${shortHash(`${session}\n${id}`)}.jsonl`;
}

/** The line break comes first, so that a line which a kill cut short spoils no other. */
function append(file: string, value: object): void {
  inPrivateFolder(file, () => appendFileSync(file, `\n${JSON.stringify(value)}`, { mode: 0o600 }));
}

function readLines<T>(file: string, holding = ""): T[] {
  const lines = attempt(() => readFileSync(file, "utf8"))?.split("\n") ?? [];
  return lines.flatMap((line) => (line && line.includes(holding) ? ((parseObject(line) as T | undefined) ?? []) : []));
}
