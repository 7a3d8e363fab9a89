import { AsyncLocalStorage } from "node:async_hooks";

/** `stack` names the files of the calls that led here, innermost first. */
type Register = (hook: object, stack?: readonly string[]) => void;

// On the global object, because the script may import another copy of this package than the one that loads it.
const KEY = Symbol.for("kit.loading");
const shared = globalThis as { [KEY]?: AsyncLocalStorage<Register> };

/** While `load` runs, a script that would start answering by itself hands its handlers to `register` instead. */
export function whileLoading<T>(register: Register, load: () => T): T {
  return (shared[KEY] ??= new AsyncLocalStorage()).run(register, load);
}

/** Runs an import so that any `runHook` call in it is not taken for the importing file's hook. */
export function whileImporting<T>(load: () => T): T {
  return whileLoading(() => {}, load);
}

/** Set if kit is loading the calling file, and unset if the file was run directly. */
export function currentLoader(): Register | undefined {
  return shared[KEY]?.getStore();
}
