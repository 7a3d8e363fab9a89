import { AsyncLocalStorage } from "node:async_hooks";

/** What led to a send: how many sessions or hooks lie above it, and which hooks are waiting for it. */
export interface Origin {
  depth: number;
  hooks: ReadonlySet<object>;
}

/** Carries the depth to the programs that a client starts, installed hooks among them. */
export const DEPTH_VARIABLE = "KIT_SESSION_DEPTH";

/** A hook may open a session. A hook of that session may not. */
const MAX_DEPTH = 1;

const inHook = new AsyncLocalStorage<Origin>();

export function currentOrigin(): Origin {
  // Claude Code sets CLAUDE_PROJECT_DIR for every hook, so that variable shows that this process is one.
  const depth = Number(process.env[DEPTH_VARIABLE]) || (process.env.CLAUDE_PROJECT_DIR ? 1 : 0);
  return inHook.getStore() ?? { depth, hooks: new Set() };
}

/** Runs a hook's code so that any send it makes knows where it came from. */
export function asHook<T>(hook: object, { depth, hooks }: Origin, code: () => T): T {
  return inHook.run({ depth: depth + 1, hooks: new Set([...hooks, hook]) }, code);
}

/** Hooks that open sessions could nest without end. The send is refused, since switching hooks off would leave it unguarded. */
export function checkDepth({ depth }: Origin): void {
  if (depth <= MAX_DEPTH) return;
  throw new Error(
    'Sessions are nested too deeply: this send comes from a session that a hook opened. In a hook, use the "question" preset, which runs no installed hooks.',
  );
}
