// A request is a line of JSON and then the payload's bytes. The server sends a line of JSON, and closes.

export const PROTOCOL_VERSION = 1;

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
  /** An `Answered`, as JSON. */
  reply?: string;
}

export function encodeRequest(head: Omit<RequestHead, "version" | "bytes">, payload: string): string {
  return `${JSON.stringify({ ...head, version: PROTOCOL_VERSION, bytes: Buffer.byteLength(payload) })}\n${payload}`;
}
