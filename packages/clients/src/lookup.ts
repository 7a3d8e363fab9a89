import { didYouMean, isRecord, KitError, nearest } from "@kit/shared";
import type { Client } from "./contract.ts";
import { CLIENT_LIST } from "./list.ts";

export const CLIENTS: readonly Client[] = Object.values(CLIENT_LIST);

/** The client whose vocabulary kit speaks, and that is meant wherever none is named. */
export const DEFAULT_CLIENT: Client = CLIENT_LIST["claude-code"];

export function getClient(name: string): Client {
  const client = CLIENTS.find((known) => known.name === name);
  if (client) return client;
  throw new KitError("usage", `"${name}" is not a client.${adviceOnUnknownClient(name)}`);
}

/** A sentence with a leading space. A name that is no slip of the hand may be one that a newer kit knows. */
export function adviceOnUnknownClient(name: string, names: string[] = CLIENTS.map((known) => known.name)): string {
  const meant = nearest(name, names, 2) ?? names.find((known) => known.startsWith(`${name.toLowerCase()}-`));
  if (meant) return didYouMean(meant);
  return ` Choose from: ${names.join(", ")}. If a newer kit knows it, upgrade kit.`;
}

/** Who sent a payload. Clients run each other's entries, so an entry's `label` counts only if the payload shows nothing. */
export function detectClient(payload: unknown, label: Client = DEFAULT_CLIENT): Client {
  return (isRecord(payload) && CLIENTS.findLast((client) => client.sent?.(payload))) || label;
}

let eventNames: readonly string[] | undefined;

/** The name of every event that some client has. */
export function allEventNames(): readonly string[] {
  return (eventNames ??= [...new Set(CLIENTS.flatMap((client) => Object.keys(client.events)))]);
}
