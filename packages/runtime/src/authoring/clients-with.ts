import { CLIENTS } from "@kit/clients";
import type { ClientName } from "@kit/types/config";

/** The clients that have an event, and not the one named in `without`, for a hook's `clients`. */
export function clientsWith(event: string, { without = "" }: { without?: string } = {}): ClientName[] {
  return CLIENTS.filter(({ events }) => Object.hasOwn(events, event) && !Object.hasOwn(events, without)).map(
    ({ name }) => name,
  );
}
