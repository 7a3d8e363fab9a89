import { AsyncLocalStorage } from "node:async_hooks";

/** With `from`, it counts only if that is the file being loaded, and not one that it imports. */
type Register = (handlers: object, from?: string) => void;

// On the global object, because the script may import another copy of this package than the one that loads it.
const KEY = Symbol.for("kit.loading");
const shared = globalThis as { [KEY]?: AsyncLocalStorage<Register> };

/** While `load` runs, a script that would start answering by itself hands its handlers to `register` instead. */
export function whileLoading<T>(register: Register, load: () => T): T {
  return (shared[KEY] ??= new AsyncLocalStorage()).run(register, load);
}

/** Set if kit is loading the calling file, and unset if the file was run directly. */
export function currentLoader(): Register | undefined {
  return shared[KEY]?.getStore();
}
