import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** The JSON lines among a client's output. */
export function parseEvents<Event>(stdout: string): Event[] {
  return stdout
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line) as Event);
}

/** The transcripts below `root`: the least nested first, then by name. */
export function findTranscripts(root: string): string[] {
  if (!existsSync(root)) return [];
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".jsonl"))
    .sort((a, b) => a.length - b.length || a.localeCompare(b))
    .map((name) => join(root, name));
}
