// What of a session's text the page may list and search. A search tells what a text holds, so it reads only that.
import { isSecretFile } from "@kit/effects";
import { redact } from "@kit/runtime/host";
import { callDiffs, type FileDiff, type TextEvent, type ToolEvent } from "@kit/transcripts";

/** A test of whether a text has every word of a search, in any order and letter case. */
export function searchFor(query: string): (text: string) => boolean {
  const words = query.toLowerCase().split(/\s+/);
  return (text) => {
    const lower = text.toLowerCase();
    return words.every((word) => lower.includes(word));
  };
}

/** A prompt with whatever looks like a credential hidden. */
export function withoutSecrets(prompt: string): string {
  return redact(prompt, Infinity);
}

export function isSecret({ path, movedTo = path }: FileDiff): boolean {
  return isSecretFile(path) || isSecretFile(movedTo);
}

/** A call's input, a text for each field. */
export function inputOf({ tool_input }: ToolEvent): [name: string, value: string][] {
  return Object.entries(tool_input).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value, null, 2),
  ]);
}

/** Whether a step's whole text matches, going only by what is not hidden. */
export function stepMatches(event: TextEvent | ToolEvent, matches: (text: string) => boolean): boolean {
  // The quick test comes first, since few steps pass it.
  if (event.kind !== "tool")
    return matches(event.text) && (event.kind !== "prompt" || matches(withoutSecrets(event.text)));
  const texts = [event.tool_name, ...inputOf(event).map(([, value]) => value), event.result?.text];
  return matches(texts.join("\n")) && !callDiffs(event).some(isSecret);
}
