import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { serverAncestors } from "./ancestors.ts";
import { PROTOCOL_VERSION, type RequestHead, type Response } from "./protocol.ts";
import { prepareSocketDir, socketPath } from "./rendezvous.ts";

export type Answerer = (head: RequestHead, payload: string) => Promise<Response>;

/** A payload at its limit, and the head. */
const MAX_REQUEST_BYTES = 66 * 2 ** 20;

/**
 * Answers the hooks of this process's own session, over a socket that only this user can open, until the returned
 * function is called. It keeps no process alive.
 */
export async function listenForHooks(name: string, answer: Answerer): Promise<() => void> {
  await prepareSocketDir();
  const path = socketPath(name, serverAncestors());
  const server = createServer({ allowHalfOpen: true }, (connection) => void serve(connection, answer));
  await once(server.listen(path).unref(), "listening");
  const close = (): void => {
    process.off("exit", close);
    server.close();
  };
  process.on("exit", close);
  return close;
}

async function serve(connection: Socket, answer: Answerer): Promise<void> {
  connection.on("error", () => {}).unref();
  let response: Response = {};
  try {
    const { head, payload } = await readRequest(connection);
    if (head.version === PROTOCOL_VERSION) response = await answer(head, payload);
  } catch {
    // An empty response tells the caller to go on as if there were no server.
  }
  connection.end(`${JSON.stringify(response)}\n`, () => connection.destroy());
}

async function readRequest(connection: Socket): Promise<{ head: RequestHead; payload: string }> {
  let chunks: Buffer[] = [];
  let length = 0;
  let head: RequestHead | undefined;
  for await (const chunk of connection.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    const end = head ? -1 : chunk.indexOf("\n");
    if (end >= 0) {
      head = JSON.parse(Buffer.concat([...chunks, chunk.subarray(0, end)]).toString()) as RequestHead;
      [chunks, length] = [[], 0];
    }
    chunks.push(chunk.subarray(end + 1));
    length += chunk.length - end - 1;
    if (head && length >= head.bytes) return { head, payload: Buffer.concat(chunks).toString() };
    if (length > MAX_REQUEST_BYTES) break;
  }
  throw new Error("The request was cut off, or too large.");
}
