import type { Payload } from "@kit/clients";
import { fileStore } from "@kit/runtime/engine";
import { codeOf, KitError, messageOf } from "@kit/shared";
import { encodeRequest, type Response } from "../link/protocol.ts";
import { socketsFor } from "../link/rendezvous.ts";
import { clientPid } from "./client-process.ts";
import { type Answered, socketName } from "./messages.ts";
import { refuseOnWindows, type Settings } from "./settings.ts";

const POLL_MS = 20;
/** Events for which kit does not wait for the server to start: the client allows them only a few seconds. */
const CLOSING_EVENTS = ["SessionEnd", "Interrupt"];

/** Has this session's server answer an event. Rejects, with the cause, if it does not. */
export async function askServer(
  event: Payload,
  { client, projectDir, native }: { client: string; projectDir: string; native: unknown },
  settings: Settings,
): Promise<Answered> {
  refuseOnWindows();
  const pid = clientPid();
  try {
    const path = await findServer(pid, event, settings);
    const payload = JSON.stringify(event);
    const original = JSON.stringify(native) === payload ? undefined : native;
    const request = encodeRequest({ client, projectDir, clientPid: pid, native: original }, payload);
    const { reply } = await exchange(path, request, settings.responseTimeout);
    if (!reply) throw new Error("declined the event: it is another session's, or has another version of kit");
    return JSON.parse(reply) as Answered;
  } catch (error) {
    const cause = codeOf(error) || error instanceof SyntaxError ? "went away without answering" : messageOf(error);
    throw new KitError("hook", `the MCP server "${settings.serverName}" ${cause}`);
  }
}

async function findServer(pid: number, event: Payload, settings: Settings): Promise<string> {
  const look = (): string[] => socketsFor(socketName(settings.serverName), pid);
  let found = look();
  const deadline = startupDeadline(pid, event, settings, found.length > 0);
  while (found.length === 0 && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    found = look();
  }
  const [path, rival] = found;
  if (rival) throw new Error("is running more than once in this session. Give each its own serverName");
  if (!path) throw new Error("is not running in this session. Check it with /mcp");
  return path;
}

/** Until when to wait for the server to start. A session's events share one deadline, so the wait is paid once. */
function startupDeadline(pid: number, event: Payload, { serverName, startupWait }: Settings, found: boolean): number {
  if (startupWait === 0 || CLOSING_EVENTS.includes(event.hook_event_name)) return 0;
  const store = fileStore("forwarding");
  const key = JSON.stringify([serverName, pid, event.session_id]);
  const known = store.get(key) as number | undefined;
  const deadline = found ? 0 : Math.min(known ?? Infinity, Date.now() + startupWait * 1000);
  try {
    if (deadline !== known) store.set(key, deadline);
    return deadline;
  } catch {
    // Without a store the deadline cannot be shared, so only SessionStart waits.
    return event.hook_event_name === "SessionStart" ? deadline : 0;
  }
}

async function exchange(path: string, request: string, seconds: number): Promise<Response> {
  const connection = process.getBuiltinModule("node:net").connect(path);
  const timer = setTimeout(() => connection.destroy(new Error(`did not answer within ${seconds} s`)), seconds * 1000);
  try {
    connection.setEncoding("utf8").write(request);
    let text = "";
    for await (const chunk of connection as AsyncIterable<string>) text += chunk;
    return JSON.parse(text) as Response;
  } finally {
    clearTimeout(timer);
    connection.destroy();
  }
}
