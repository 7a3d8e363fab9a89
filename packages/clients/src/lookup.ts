import { KitError, suggest } from "@kit/shared";
import type { Client } from "./contract.ts";
import { CLIENT_LIST } from "./list.ts";

export const CLIENTS: readonly Client[] = Object.values(CLIENT_LIST);

/** The client whose vocabulary kit speaks, and that is meant wherever none is named. */
export const DEFAULT_CLIENT: Client = CLIENT_LIST["claude-code"];

export function getClient(name: string): Client {
  const client = CLIENTS.find((known) => known.name === name);
  if (client) return client;
  const names = CLIENTS.map((known) => known.name);
  throw new KitError("usage", `"${name}" is not a client.${suggest(name, names)}`);
}

/** For a caller that was not told the client. Nothing marks Claude Code's payloads, so it is the default. */
export function detectClient(payload: unknown): Client {
  return CLIENTS.find((client) => client.sent?.(payload)) ?? DEFAULT_CLIENT;
}

let eventNames: readonly string[] | undefined;

/** The name of every event that some client has. */
export function allEventNames(): readonly string[] {
  return (eventNames ??= [...new Set(CLIENTS.flatMap((client) => Object.keys(client.events)))]);
}
