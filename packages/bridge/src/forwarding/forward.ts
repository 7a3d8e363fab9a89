import { detectClient, getClient, type Payload } from "@kit/clients";
import { dispatch, keepingQuestions, replyText, saveOverflow } from "@kit/runtime/engine";
import { findProjectDir, KitError } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import { forwardingHook, isForwarded } from "./forwarding-hook.ts";
import { type ForwardingSettings, resolveSettings } from "./settings.ts";

export interface ForwardOptions extends ForwardingSettings {
  /** The client that sent the event. It counts unless the payload shows another. */
  client?: ClientName;
}

/**
 * Passes an event to this session's attached server, and gives the reply for the client. Silence is the empty string.
 * The payload is an object, its JSON, or a function that reads that. Rejects if an option is invalid, or if a guard's
 * payload is no event.
 */
export async function forward(payload: string | object | (() => string), options: ForwardOptions): Promise<string> {
  const { client: clientName, ...given } = options;
  const settings = resolveSettings(given);
  let client = clientName === undefined ? undefined : getClient(clientName);
  let native: unknown;
  let event: Payload;
  try {
    const read: unknown = typeof payload === "function" ? payload() : payload;
    native = typeof read === "string" ? JSON.parse(read.trim()) : read;
    client = detectClient(native, client);
    event = client.decode(native);
  } catch (error) {
    if (settings.onFailure === "continue") return "";
    // The parser's own message quotes the payload, which may hold a secret.
    const cause = error instanceof SyntaxError ? "it is not valid JSON, or was cut off" : (error as Error).message;
    throw new KitError("payload", `The event was not forwarded: ${cause}.`);
  }
  if (!isForwarded(event.hook_event_name)) return "";

  const hook = { ...forwardingHook(client, settings), name: settings.serverName, on: [event.hook_event_name] };
  const projectDir = findProjectDir(process.env[client.projectDirVariable ?? ""] || process.cwd());
  const result = await keepingQuestions(event, client, hook, () =>
    dispatch([hook], event, { client, projectDir, native }),
  );
  return replyText(client, event, result, saveOverflow);
}
