const DAY_MS = 86_400_000;

/** What `toISOString` gives for a time since 1970. Making a `Date` would load the system's time zone on every call. */
export function isoTime(ms: number): string {
  // `Date.UTC` needs no time zone. Start from a month that cannot be too late, and step forward.
  let months = Math.floor((ms / DAY_MS - 3) / 30.437);
  while (Date.UTC(1970, months + 1) <= ms) months++;
  const inMonth = ms - Date.UTC(1970, months);
  const two = (value: number): string => String(Math.floor(value)).padStart(2, "0");
  const date = `${1970 + Math.floor(months / 12)}-${two((months % 12) + 1)}-${two(inMonth / DAY_MS + 1)}`;
  const time = `${two((ms / 3_600_000) % 24)}:${two((ms / 60_000) % 60)}:${two((ms / 1000) % 60)}`;
  return `${date}T${time}.${String(ms % 1000).padStart(3, "0")}Z`;
}
