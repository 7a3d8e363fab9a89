// The entry's side of resident mode. It is part of the hook path's first file, so it imports next to nothing.
import { existsSync, readSync } from "node:fs";
import { readStdin, residentMarker, whenReady, writeAll } from "@kit/shared";
import { encodeRequest, HEARTBEAT_MS, type Response } from "../link/protocol.ts";
import { RESIDENT, socketsFor } from "../link/rendezvous.ts";

export interface Relayed extends Response {
  /** Gives the payload, which may have been taken from stdin already. */
  input: () => string;
}

const MAX_SILENCE_MS = 4 * HEARTBEAT_MS;

/** Hands the event on stdin to this session's resident server. Without a reply or a failure, the caller answers it. */
export async function relay(client: string, event: string, projectDir: string): Promise<Relayed> {
  // The launcher ends in `exec`, so the parent is the client.
  const [socket, rival] = existsSync(residentMarker(projectDir)) ? socketsFor(RESIDENT, process.ppid) : [];
  const connection = socket && !rival ? await connect(socket.path).catch(() => undefined) : undefined;
  if (!connection) return { input: readStdin };

  let payload: string;
  try {
    payload = readStdin();
  } catch (error) {
    return {
      input() {
        throw error;
      },
    };
  }
  const head = { client, event, projectDir, clientPid: process.ppid, env: process.env };
  try {
    return { ...exchange(connection.fd, encodeRequest(head, payload)), input: () => payload };
  } catch {
    connection.close();
    return { input: () => payload };
  }
}

function exchange(descriptor: number, request: string): Response {
  writeAll(descriptor, request, MAX_SILENCE_MS);
  let received = "";
  const chunks: Buffer[] = [];
  while (!received) {
    const buffer = Buffer.allocUnsafe(chunks.length < 2 ? 2048 : 65_536);
    const length = whenReady(() => readSync(descriptor, buffer), MAX_SILENCE_MS);
    if (length === 0) throw new Error("The server has gone.");
    chunks.push(buffer.subarray(0, length));
    if (buffer[length - 1] === 0x0a) received = Buffer.concat(chunks).toString().trim();
  }
  return JSON.parse(received) as Response;
}

interface Pipe {
  fd: number;
  connect(request: object, path: string): number | undefined;
  close(): void;
}

interface Bindings {
  binding(name: "pipe_wrap"): {
    Pipe: new (type: number) => Pipe;
    PipeConnectWrap: new () => object;
    constants: { SOCKET: number };
  };
}

/**
 * Loading `node:net` takes longer than running the hooks would, so this uses the binding beneath it. Should a later Node
 * drop that, connecting fails, and the entry runs the hooks itself.
 */
function connect(path: string): Promise<Pipe> {
  return new Promise((resolve, reject) => {
    const { Pipe, PipeConnectWrap, constants } = (process as unknown as Bindings).binding("pipe_wrap");
    const pipe = new Pipe(constants.SOCKET);
    const oncomplete = (status: number): void =>
      status === 0 ? resolve(pipe) : reject(new Error(`connect: ${status}`));
    const status = pipe.connect(Object.assign(new PipeConnectWrap(), { oncomplete }), path);
    if (status) oncomplete(status);
  });
}
