import { type SessionFiles, SESSIONS } from "@kit/clients/sessions";
import { streamTranscript } from "../read/stream.ts";

/** A prompt without what an editor put before it. */
export function typedIn(prompt: string): string {
  return [...SESSIONS.values()].reduce((text, client) => client.typedIn?.(text) ?? text, prompt).trim() || prompt;
}

/**
 * The whole of what the user first asked for, or the client's own title where that is slow to read. A command such as
 * `/clear`, which no model answered, is passed over.
 */
export async function sessionRequest({ path, title }: SessionFiles): Promise<string | undefined> {
  if (title !== undefined) return title;
  let request: string | undefined;
  for await (const event of streamTranscript(path)) {
    if (event.kind === "prompt") {
      request = typedIn(event.text);
      if (!/^[/!]/.test(request)) break;
    } else if (request && (event.kind === "message" || event.kind === "tool")) break;
  }
  return request;
}
