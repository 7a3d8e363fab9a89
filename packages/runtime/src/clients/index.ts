import { KitError } from "../errors.ts";
import { suggest } from "../suggest.ts";
import { claudeCode } from "./claude-code/index.ts";
import type { Client } from "./client.ts";

/** Every client that kit knows. */
export const CLIENTS: readonly Client[] = [claudeCode];

export function getClient(name: string): Client {
  const client = CLIENTS.find((known) => known.name === name);
  if (client) return client;
  const names = CLIENTS.map((known) => known.name);
  throw new KitError("usage", `"${name}" is not a client.${suggest(name, names)}`);
}

let eventNames: readonly string[] | undefined;

/** The name of every event that some client has. */
export function allEventNames(): readonly string[] {
  return (eventNames ??= [...new Set(CLIENTS.flatMap((client) => Object.keys(client.events)))]);
}
