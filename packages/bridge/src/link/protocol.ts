// A request is a line of JSON and then the payload's bytes. The server sends a blank line at once and every second
// that it is still working, then a line of JSON, and closes.

export const PROTOCOL_VERSION = 1;
export const HEARTBEAT_MS = 1000;

export interface RequestHead {
  version: typeof PROTOCOL_VERSION;
  /** The payload's length. */
  bytes: number;
  client?: string;
  /** The client's process. */
  clientPid: number;
  projectDir?: string;
  /** What the client sent, if the payload has been translated or rewritten since. */
  native?: unknown;
}

/** With no reply, the server has declined. */
export interface Response {
  /** The text for the client. Empty is no opinion. */
  reply?: string;
}

export function encodeRequest(head: Omit<RequestHead, "version" | "bytes">, payload: string): string {
  return `${JSON.stringify({ ...head, version: PROTOCOL_VERSION, bytes: Buffer.byteLength(payload) })}\n${payload}`;
}
