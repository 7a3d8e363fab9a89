import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("fixtures/claude-code/", import.meta.url);

/** The names of the events captured from Claude Code: `<Event>[.<Tool>][.<variant>]`. */
export const payloadNames = readdirSync(folder).map((file) => file.replace(/\.json$/, ""));

export function payload(name: string, changes: object = {}): Record<string, unknown> {
  return { ...JSON.parse(readFileSync(new URL(`${name}.json`, folder), "utf8")), ...changes };
}
