import { resolve } from "node:path";
import { type Client, detectClient, eventSpec, getClient, type Outcome, outcomeOf, type Payload } from "@kit/clients";
import { type Dispatch, dispatch, isAfterCall, type ObservedChange, replyText, type Store } from "@kit/runtime/engine";
import type { ClientName } from "@kit/types/config";
import { hooksOf } from "./hooks-of.ts";

export interface TestHookOptions {
  /** Default: told from the shape of the event. */
  client?: ClientName;
  /** Default: the event's `cwd`. */
  projectDir?: string;
  /** What the hook finds in `context.options`. */
  options?: Record<string, unknown>;
  /** Pass one `Map` to several calls for `context.store`, and the count of blocked Stops, to last between them. */
  store?: Store;
  /**
   * After a call, the files that it really changed, in place of those that its text names. A bare path is an edit, and a
   * relative one is from `projectDir`.
   */
  changed?: readonly (string | ObservedChange)[];
}

/** What kit would make of an event. */
export interface HookVerdict {
  /** `none` is no opinion. A guard that fails gives `ask` or `deny`, and an entry in `errors`. */
  outcome: Outcome;
  reason?: string;
  /** The tool's whole input, if it was rewritten. */
  input?: Record<string, unknown>;
  /** What the model is told. */
  contexts: string[];
  /** What the user is told. */
  warnings: string[];
  /** The hooks that applied to the event. */
  ran: string[];
  errors: string[];
  /** What the hooks passed to `context.log`. */
  log: string[];
  /** The exact text that the client would be sent. */
  reply: string;
}

/**
 * Runs a hook of any form, or a list of them, on the engine in this process. Nothing is logged or stored.
 *
 * @example
 * expect(await testHook(noPublish, bashEvent("npm publish"))).toMatchObject({ outcome: "deny" });
 */
export async function testHook(hook: object, payload: object, options: TestHookOptions = {}): Promise<HookVerdict> {
  const client = options.client ? getClient(options.client) : detectClient(payload);
  const event = client.decode(payload);
  const hooks = [hook]
    .flat()
    .flatMap((one, index) => hooksOf(one, index, [event.hook_event_name]))
    .map((one) => ({ ...one, options: options.options }));
  const projectDir = options.projectDir ?? (typeof event.cwd === "string" ? event.cwd : process.cwd());
  const changes = options.changed
    ?.map((change): ObservedChange => (typeof change === "string" ? { kind: "edit", path: change } : change))
    .map((change) => ({ ...change, path: resolve(projectDir, change.path) }));
  const observed = changes && isAfterCall(event.hook_event_name) ? { changes, isUnseen: () => false } : undefined;
  return hookVerdict(
    await dispatch(hooks, event, { client, projectDir, store: options.store, native: payload, observed }),
    client,
    event,
  );
}

export function hookVerdict({ runs, verdict }: Dispatch, client: Client, event: Payload): HookVerdict {
  return {
    outcome: outcomeOf(verdict, eventSpec(client, event.hook_event_name)),
    reason: (verdict.reasons.length > 0 ? verdict.reasons : verdict.halts).join("\n\n") || undefined,
    input: verdict.input,
    contexts: verdict.contexts,
    warnings: verdict.warnings,
    ran: runs.map((run) => run.hook.name),
    errors: runs.flatMap((run) => run.error ?? []),
    log: runs.flatMap((run) => run.log),
    reply: replyText(client, event, { runs, verdict }),
  };
}
