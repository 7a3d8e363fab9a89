import { type Client, type EventSpec, getClient, type Outcome, type Payload } from "@kit/clients";
import type { ClientName, HookSettings, HookSpec, Scope } from "@kit/types/config";
import type { Accepts } from "./accepts.ts";
import type { ObservedChange } from "./observed.ts";
import type { SessionStore } from "./store.ts";

/** What a hook is told besides the event. */
export interface HookContext<Options = Record<string, unknown>> {
  /** The client that sent the event. */
  readonly client: ClientName;
  /** The payload as the client sent it, before kit translated its names. */
  readonly native: unknown;
  /** On this client the model can type into a shell that it has started, and no hook sees that input. */
  readonly shellTakesInput: boolean;
  /** At this event the client can put a question to the person. */
  readonly canAsk: boolean;
  /** The client passes a reply's `terminalSequence` on to its terminal. */
  readonly takesTerminalSequence: boolean;
  /** The events that this hook is installed on. */
  readonly on: readonly string[];
  /**
   * The files that decide which hooks run, on any client: gitignore-style patterns, the folder that they are from, and
   * the program that manages the plugins there.
   */
  readonly hookSettings: readonly { folder: string; patterns: readonly string[]; program?: string }[];
  /** The project's folder. Unlike `event.cwd`, it does not follow the agent's `cd`. */
  readonly projectDir: string;
  /** The project's folder in the git worktree that the call works in. Outside a worktree it is `projectDir`. */
  readonly checkoutDir: string;
  /** Aborted when the hook's time is up. */
  readonly signal: AbortSignal;
  /** Adds a line to this hook's record in the run log. */
  readonly log: (...values: unknown[]) => void;
  /** This hook's `options` in `kit.json`. */
  readonly options: Options;
  /** The absolute paths that the call changes and the hook's `files` match. Empty without that option. */
  readonly files: readonly string[];
  /** After a call, every file that it was seen to change. Empty if no look was taken. */
  readonly changes: readonly ObservedChange[];
  /** What this hook remembers from one event of the session to the next. */
  readonly store: SessionStore;
  /** The event is from a past session. Judge it as usual, but send, write and start nothing. */
  readonly replay: boolean;
  /** Has `listener` told what all the event's hooks came to, just before the reply. It cannot change that, and must be quick. */
  readonly afterVerdict: (listener: VerdictListener) => void;
}

export type VerdictListener = (outcome: Outcome) => unknown;

/** What passes between the engine and its own adapters during one call. */
export interface CallNotes {
  readonly scope?: Scope;
  exitCode?: number;
}

/** The one form that the engine runs. Every way of writing a hook is adapted to it. */
export interface Hook extends HookSpec {
  run: (event: Payload, context: HookContext, notes: CallNotes) => unknown;
  /** Set if its code has not been loaded yet: gives the hook whose `run` to call. Never rejects. */
  load?: () => Promise<Hook>;
  /** How long its file took to load. */
  loadMs?: number;
  scope?: Scope;
  projectDir?: string;
  options?: Record<string, unknown>;
  accepts?: Accepts;
}

export const HOOK_DEFAULTS = { priority: 100, timeout: 30, maxBlocks: 5 } as const;

/** The hook with its options for one client applied. */
export function forClient<Spec extends HookSpec>(hook: Spec, client: Client): Spec {
  const key = client.optionsKey ?? (client.runsEntriesOf && getClient(client.runsEntriesOf).optionsKey);
  const overrides = key && hook[key];
  return overrides ? { ...hook, ...overrides } : hook;
}

/** Whether the action is held when this hook fails. */
export function isGuard(hook: HookSettings, event: EventSpec): boolean {
  return hook.onFailure ? hook.onFailure === "block" : event.guard === true;
}
