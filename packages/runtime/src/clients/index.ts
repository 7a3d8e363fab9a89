import { KitError } from "../errors.ts";
import { suggest } from "../suggest.ts";
import { claudeCode } from "./claude-code/index.ts";
import type { Client } from "./client.ts";
import { codex } from "./codex/index.ts";

/** Every client that kit knows. */
export const CLIENTS: readonly Client[] = [claudeCode, codex];

export function getClient(name: string): Client {
  const client = CLIENTS.find((known) => known.name === name);
  if (client) return client;
  const names = CLIENTS.map((known) => known.name);
  throw new KitError("usage", `"${name}" is not a client.${suggest(name, names)}`);
}

/** For a caller that was not told the client. Nothing marks Claude Code's payloads, so it is the default. */
export function detectClient(payload: unknown): Client {
  return CLIENTS.find((client) => client.sent?.(payload)) ?? claudeCode;
}

let eventNames: readonly string[] | undefined;

/** The name of every event that some client has. */
export function allEventNames(): readonly string[] {
  return (eventNames ??= [...new Set(CLIENTS.flatMap((client) => Object.keys(client.events)))]);
}
