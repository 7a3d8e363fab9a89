import { KitError, suggest } from "@kit/shared";

/** An event's name as given in any letter case. */
export function eventNamed(given: string, names: readonly string[]): string {
  const name = names.find((known) => known.toLowerCase() === given.toLowerCase());
  if (!name) throw new KitError("usage", `"${given}" is not an event.${suggest(given, names)}`);
  return name;
}
