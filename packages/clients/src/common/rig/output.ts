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

/** The text of every message, once each, though every request repeats its conversation so far. */
export function joinMessages(requests: readonly { thread?: string; texts: readonly string[] }[]): string {
  const messages = requests.flatMap(({ thread, texts }) =>
    texts.map((text, index) => [`${thread}\0${index}\0${text}`, text] as const),
  );
  return [...new Map(messages).values()].filter(Boolean).join("\n");
}
