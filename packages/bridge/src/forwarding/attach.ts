import { eventSpec, getClient, outcomeOf } from "@kit/clients";
import type { App, AppHook } from "@kit/runtime";
import { dispatch, type Hook, signedVerdict, type Store, toHooks } from "@kit/runtime/engine";
import { codeOf, KitError } from "@kit/shared";
import { serverAncestors } from "../link/ancestors.ts";
import type { Answerer } from "../link/listen.ts";
import { type Answered, socketName } from "./messages.ts";
import { checkServerName, refuseOnWindows } from "./settings.ts";

/** What kit needs of the MCP SDK's `McpServer`, so that any version of it will do. */
export interface AttachableServer {
  readonly server: { onclose?: (() => void) | undefined; close(): Promise<void> };
}

export interface AttachOptions {
  /** The name by which a forwarding finds this server. */
  serverName: string;
}

export interface Attachment {
  /** Stops answering. Closing the server does this too. */
  close(this: void): void;
}

/**
 * Has a running MCP server answer the hook events that its own session forwards, so that hooks share its memory. It
 * adds no tool, and keeps no process alive.
 *
 * @example
 * await attach(server, [countCalls], { serverName: "notes" });
 */
export async function attach(
  server: AttachableServer,
  appOrHooks: App | AppHook | readonly (App | AppHook)[],
  { serverName }: AttachOptions,
): Promise<Attachment> {
  checkServerName(serverName);
  refuseOnWindows();
  const hooks = [appOrHooks].flat().flatMap((one, index) => toHooks(one, { name: `${serverName}/${index + 1}` }));
  const twice = hooks.find((hook, index) => hooks.findIndex(({ name }) => name === hook.name) !== index);
  if (twice) throw new KitError("hook", `Two hooks are called "${twice.name}". Give each a "name" of its own.`);

  let closed = false;
  let stopListening: (() => void) | undefined;
  const close = (): void => {
    closed = true;
    stopListening?.();
  };
  whenClosed(server, close);
  try {
    const { listenForHooks } = await import("../link/listen.ts");
    stopListening = await listenForHooks(socketName(serverName), answererFor(hooks));
  } catch (error) {
    if (codeOf(error) !== "EADDRINUSE") throw error;
    throw new KitError("usage", `This process is already attached as "${serverName}". Pass all its hooks in one call.`);
  }
  if (closed) close();
  return { close };
}

/** `onclose` alone misses a server that never connected, and the host may replace it. */
function whenClosed({ server }: AttachableServer, listener: () => void): void {
  const { onclose } = server;
  const close = server.close.bind(server);
  // oxlint-disable-next-line unicorn/prefer-add-event-listener -- the SDK has only this callback
  server.onclose = () => {
    listener();
    onclose?.();
  };
  server.close = () => {
    listener();
    return close();
  };
}

function answererFor(hooks: readonly Hook[]): Answerer {
  const store: Store = new Map();
  const ancestors = serverAncestors();
  return async (head, payload) => {
    const distance = ancestors.indexOf(head.clientPid);
    if (distance < 0) return {};
    // The caller's client is among this server's ancestors. Any ancestor above it belongs to an outer session, which
    // must not be served.
    ancestors.length = distance + 1;

    const client = getClient(head.client ?? "");
    const event = client.decode(JSON.parse(payload));
    const projectDir = head.projectDir ?? process.cwd();
    const result = await dispatch(hooks, event, { client, projectDir, store, native: head.native });
    const verdict = signedVerdict(client, event, result);
    const spec = eventSpec(client, event.hook_event_name);
    const log = result.runs.flatMap((run) =>
      [run.error ?? outcomeOf(run.verdict, spec), ...run.log].map((line) => `${run.hook.name}: ${line}`),
    );
    return { reply: JSON.stringify({ verdict, log } satisfies Answered) };
  };
}
