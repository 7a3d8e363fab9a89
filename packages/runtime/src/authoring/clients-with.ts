import { CLIENTS } from "@kit/clients";
import type { ClientName } from "@kit/types/config";

/** The clients that have an event, for a hook's `clients`. */
export function clientsWith(event: string): ClientName[] {
  return CLIENTS.filter(({ events }) => Object.hasOwn(events, event)).map(({ name }) => name);
}
