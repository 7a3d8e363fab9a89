import { KitError } from "@kit/shared";
import type { StringArgDef } from "citty";

const HOURS: Record<string, number> = { h: 1, d: 24, w: 7 * 24 };

export const sinceArg: StringArgDef & { type: "string" } = {
  type: "string",
  valueHint: "2026-03-01|7d|12h",
  description: "Only from this date or time, or this long ago",
};

/** The time that `--since` names. */
export function startOf(text: string | undefined): Date | undefined {
  if (text === undefined) return undefined;
  const [, count, unit = ""] = /^(\d{1,5})([hdw])$/i.exec(text) ?? [];
  if (count) return new Date(Date.now() - Number(count) * HOURS[unit.toLowerCase()]! * 3_600_000);
  // A bare date would be read as UTC. Adding a time makes it local, like the times that kit prints.
  const [, day, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:.+))?$/.exec(text) ?? [];
  const date = new Date(`${day}T${time}`);
  if (day && !Number.isNaN(date.getTime()) && new Date(day).toISOString().startsWith(day)) return date;
  throw new KitError(
    "usage",
    `--since takes a date such as 2026-03-01, or an age such as 12h, 7d or 2w, not "${text}".`,
  );
}
