import { randomUUID } from "node:crypto";
import type { HookCallbackMatcher, HookEvent, HookJSONOutput } from "@anthropic-ai/claude-agent-sdk";
import { DEFAULT_CLIENT, eventSpec } from "@kit/clients";
import type { App, AppHook } from "@kit/runtime";
import {
  type Dispatch,
  dispatch,
  forClient,
  type Hook,
  HOOK_DEFAULTS,
  isGuard,
  keepingQuestions,
  replyText,
  saveOverflow,
  type Store,
  toHooks,
} from "@kit/runtime/engine";
import { asHook, currentOrigin, type Origin } from "./nesting.ts";

/** A value from `defineHook` or `defineApp`. */
export type SessionHook = AppHook | App;

/** The Agent SDK's `hooks` option. */
export type SdkHooks = Partial<Record<HookEvent, HookCallbackMatcher[]>>;

export interface SdkHooksOptions {
  /** What hooks find in `context.projectDir`, and what their `files` are relative to. Default: the working directory. */
  projectDir?: string;
  /** Holds `context.store` and the count of blocked Stops. Default: a new `Map`. */
  store?: Store;
}

/** Longer delays overflow a timer, which then fires at once. */
const MAX_TIMER_SECONDS = 2_000_000;
const SPARE_SECONDS = 60;

/**
 * Makes the Agent SDK's `hooks` option of kit's hooks, which then run on kit's engine in this process.
 *
 * @example
 * query({ prompt, options: { cwd, hooks: toSdkHooks([noPublish], { projectDir: cwd }) } });
 */
export function toSdkHooks(hooks: readonly SessionHook[], options: SdkHooksOptions = {}): SdkHooks {
  return callbacksFor(hooks, options, currentOrigin);
}

/** `origin` says what led to the latest send, so that a hook is not run on a send that it made itself. */
export function callbacksFor(given: readonly SessionHook[], options: SdkHooksOptions, origin: () => Origin): SdkHooks {
  const { projectDir = process.cwd(), store = new Map() } = options;
  const client = DEFAULT_CLIENT;
  const all = adapt(given);
  const answerer = { name: randomUUID() };
  const callbacks: Record<string, HookCallbackMatcher[]> = {};

  for (const name of new Set(all.flatMap(({ hook }) => hook.on))) {
    if (!Object.hasOwn(client.events, name)) continue;
    const listening = all.filter(({ hook }) => hook.on.includes(name));
    const settings = listening.map(({ hook }) => forClient(hook, client));

    const answer = async (payload: unknown): Promise<HookJSONOutput> => {
      const event = client.decode(payload);
      const from = origin();
      const hooks = listening
        .filter(({ source }) => !from.hooks.has(source))
        .map(({ hook, source }): Hook => ({
          ...hook,
          run: (...args) => asHook(source, from, () => hook.run(...args)),
        }));
      const judge = (): Promise<Dispatch> => dispatch(hooks, event, { client, projectDir, store });
      const result = await keepingQuestions(event, client, answerer, judge);
      return toOutput(name, replyText(client, event, result, saveOverflow));
    };

    const guarded = settings.some((hook) => isGuard(hook, eventSpec(client, name)));
    callbacks[name] = [{ hooks: [answer], timeout: longestRun(settings), onFailure: guarded ? "block" : "continue" }];
  }
  return callbacks;
}

/** Throws if one of them is no hook. */
export function adapt(given: readonly SessionHook[]): { hook: Hook; source: object }[] {
  if (!Array.isArray(given)) throw new TypeError("hooks must be a list of values from defineHook or defineApp.");
  return given.flatMap((source: SessionHook, index) =>
    toHooks(source, { name: `hook ${index + 1}` }).map((hook) => ({ hook, source })),
  );
}

/** A timeout longer than the engine's own: each hook may use all of its time, and again after each rewrite. */
function longestRun(hooks: readonly Hook[]): number {
  const round = hooks.reduce((sum, hook) => sum + (hook.timeout ?? HOOK_DEFAULTS.timeout), 0);
  return Math.min(Math.ceil(round * (hooks.length + 1)) + SPARE_SECONDS, MAX_TIMER_SECONDS);
}

function toOutput(event: string, reply: string): HookJSONOutput {
  if (!reply) return {};
  // A program answers this event with a bare path, a callback with an object.
  if (event === "WorktreeCreate") return { hookSpecificOutput: { hookEventName: event, worktreePath: reply } };
  return JSON.parse(reply) as HookJSONOutput;
}
