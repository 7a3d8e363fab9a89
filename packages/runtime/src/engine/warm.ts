import type { ProgramOptions, ProgramResult } from "../programs/run-program.ts";

/** Gives the state for some arguments, building it if need be. */
export interface Warm<Args extends unknown[], State> {
  (...args: Args): Promise<State>;
  /** Disposes of the state for these arguments, so that the next call builds it again. */
  forget(...args: Args): Promise<void>;
}

/** What a resident server offers the hooks that it runs. */
export interface ResidentServer {
  /** The process of the client that it serves. */
  clientPid: number;
  /** Answers for a program from a copy that stays loaded. Gives nothing where only running the program would be right. */
  runLoaded(
    name: string,
    command: readonly string[],
    options: ProgramOptions & { cwd: string; signal: AbortSignal },
  ): Promise<ProgramResult | undefined>;
}

interface Host {
  disposers: Set<() => Promise<void>>;
  server?: ResidentServer;
}

// On the global object, because a hook may import another copy of this package than the one that runs it.
const KEY = Symbol.for("kit.host");

function host(): Host {
  return ((globalThis as { [KEY]?: Host })[KEY] ??= { disposers: new Set() });
}

/**
 * State that is built once for each list of arguments, which must survive `JSON.stringify`. In a resident server it
 * lasts until the hook is reloaded; otherwise, for the one event. A build that fails is tried again at the next call.
 *
 * @example
 * const linterFor = warm((cwd: string) => new ESLint({ cwd }));
 */
export function warm<Args extends unknown[], State>(
  build: (...args: Args) => State | Promise<State>,
  options: { dispose?: (state: State) => unknown } = {},
): Warm<Args, State> {
  const built = new Map<string, { state: Promise<State>; dispose: () => Promise<void> }>();

  function get(...args: Args): Promise<State> {
    const key = JSON.stringify(args);
    const known = built.get(key);
    if (known) return known.state;
    const state = (async () => build(...args))();
    const drop = (): boolean =>
      built.get(key)?.state === state && built.delete(key) && host().disposers.delete(dispose);
    const dispose = async (): Promise<void> => {
      if (drop()) await state.then(options.dispose, () => {});
    };
    built.set(key, { state, dispose });
    host().disposers.add(dispose);
    state.catch(drop);
    return state;
  }
  return Object.assign(get, { forget: async (...args: Args) => built.get(JSON.stringify(args))?.dispose() });
}

/** Whether hooks stay loaded from one event to the next, so that it pays to keep a tool in memory. */
export function isResident(): boolean {
  return host().server !== undefined;
}

export function becomeResident(server: ResidentServer): void {
  host().server = server;
}

export function residentServer(): ResidentServer | undefined {
  return host().server;
}

const DISPOSE_MS = 1000;

/** Disposes of all warm state. One that fails or hangs holds up neither the others nor the caller. */
export async function disposeWarmState(): Promise<void> {
  const { disposers } = host();
  if (disposers.size === 0) return;
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, DISPOSE_MS)));
  await Promise.race([Promise.allSettled([...disposers].map((dispose) => dispose())), late]);
  clearTimeout(timer);
}
