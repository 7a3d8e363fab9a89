// At some events a client does not show a hook's warning. kit keeps it, and shows it at the end of the turn.
import type { Client, Payload } from "@kit/clients";
import { fileStore } from "../engine/file-store.ts";

const MAX_KEPT = 10;

export function keepHiddenWarning({ session_id, hook_event_name }: Payload, warning: string): void {
  fileStore("hidden warnings").update(String(session_id), (kept = []) =>
    [...new Set([...(kept as string[]), `At ${hook_event_name}: ${warning}`])].slice(-MAX_KEPT),
  );
}

/** Gives the kept warnings and forgets them, so that of several scopes' processes only one shows them. */
export function takeHiddenWarnings({ session_id }: Payload): string[] {
  const store = fileStore("hidden warnings");
  let taken: string[] = [];
  try {
    if (store.get(String(session_id))) store.update(String(session_id), (kept = []) => void (taken = kept as string[]));
  } catch {
    // The log has them too.
  }
  return taken;
}

/** Whether the user has yet to be told that kit does not guard this client in this project. */
export function isFirstNotice(client: Client, projectDir: string): boolean {
  let isFirst = true;
  try {
    fileStore("unguarded clients").update(`${client.name} ${projectDir}`, (told) => ((isFirst = !told), true));
  } catch {
    // With nowhere to remember it, they are told each time.
  }
  return isFirst;
}
