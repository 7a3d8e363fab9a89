import { DEFAULT_CLIENT } from "@kit/clients";
import { KitError, messageOf } from "@kit/shared";
import type { HookEventName, HookHandlerFor, HookInput, HookInputMap, HookOutputMap, HookRegistry } from "@kit/types";
import { toHooks } from "../loader/adapt.ts";
import { dispatch } from "../engine/dispatch.ts";
import { supervise } from "../engine/supervise.ts";
import { log } from "../standalone/io.ts";

/** Types a handler and records its event, so that it can be installed from any folder. */
export function createHookHandler<Event extends HookEventName>(
  eventName: Event,
  handler: HookHandlerFor<Event>,
): HookHandlerFor<Event> & { readonly on: Event } {
  // A copy, since one function may serve two events.
  return Object.assign(handler.bind(undefined), { on: eventName });
}

/** Types handlers keyed by event. Pass the result to `runHook`, or export it from a hook file. */
export function createHookRegistry(handlers: HookRegistry): HookRegistry {
  return handlers;
}

export interface HookExecution<Event extends HookEventName> {
  /** False if the handler threw, timed out or returned something that the client would not obey. */
  success: boolean;
  /** The reply for Claude Code, in the handler's own words. When a guard fails, it holds the call. */
  output: HookOutputMap[Event];
  error?: string;
  durationMs: number;
}

/** Runs one handler on the engine, in this process. `context.timeout` is in seconds. */
export async function executeHook<Input extends HookInput>(
  handler: (input: Input) => unknown,
  input: Input,
  context: { projectDir?: string; timeout?: number; options?: Record<string, unknown> } = {},
): Promise<HookExecution<Input["hook_event_name"]>> {
  const { projectDir = process.cwd(), timeout, options } = context;
  const event = DEFAULT_CLIENT.decode(input);
  const definition = { on: event.hook_event_name, timeout, run: handler };
  const hooks = toHooks(definition, { name: handler.name || "handler" }).map((hook) => ({ ...hook, options }));
  const { runs, verdict } = await dispatch(hooks, event, { client: DEFAULT_CLIENT, projectDir });
  const reply = DEFAULT_CLIENT.encode(event, verdict);
  const output: unknown =
    typeof reply === "string"
      ? { hookSpecificOutput: { hookEventName: "WorktreeCreate", worktreePath: reply } }
      : (reply ?? {});
  const { error, ms = 0 } = runs[0] ?? {};
  return {
    success: error === undefined,
    output: output as HookOutputMap[Input["hook_event_name"]],
    error,
    durationMs: ms,
  };
}

/** `Rest` is whatever else the engine passes, such as a hook's context. */
type Handler<Input, Output, Rest extends unknown[]> = (input: Input, ...rest: Rest) => Output;

/** Reports each call's event and how it ended. The payload, which may hold secrets, is left out. */
export function withLogging<Input extends HookInputMap[HookEventName], Output, Rest extends unknown[] = []>(
  handler: Handler<Input, Output, Rest>,
  logger: (message: string) => void = log,
): Handler<Input, Promise<Awaited<Output>>, Rest> {
  return Object.assign(async (input: Input, ...rest: Rest): Promise<Awaited<Output>> => {
    const start = Date.now();
    try {
      const output = await handler(input, ...rest);
      logger(`${input.hook_event_name} hook finished in ${Date.now() - start} ms`);
      return output;
    } catch (error) {
      logger(`${input.hook_event_name} hook failed after ${Date.now() - start} ms: ${messageOf(error)}`);
      throw error;
    }
  }, handler);
}

/** A longer timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Fails the handler if it takes longer than `timeoutMs`, or spins for that long before its first `await`. */
export function withTimeout<Input, Output, Rest extends unknown[] = []>(
  handler: Handler<Input, Output, Rest>,
  timeoutMs: number,
): Handler<Input, Promise<Awaited<Output>>, Rest> {
  if (!(timeoutMs > 0 && timeoutMs <= LONGEST_TIMER_MS)) {
    throw new KitError("hook", `withTimeout() takes 1 to ${LONGEST_TIMER_MS} milliseconds, not ${timeoutMs}.`);
  }
  return Object.assign(async (input: Input, ...rest: Rest): Promise<Awaited<Output>> => {
    const task = supervise(timeoutMs / 1000, ({ limit }) => limit(() => handler(input, ...rest)));
    await task.settled;
    if (task.failure) throw task.failure.error;
    return task.value as Awaited<Output>;
  }, handler);
}

/** Outputs for plain functions. */
export const createHookOutput: {
  /** No opinion. It does not approve anything. */
  success(): Record<string, never>;
  /** Denies a call, drops a prompt or keeps the agent going, as the event allows. */
  block(reason: string): { decision: "block"; reason: string };
} = {
  success: () => ({}),
  block: (reason) => ({ decision: "block", reason }),
};
