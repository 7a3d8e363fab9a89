/** Keeps JSON values between events. A `Map` is one. */
export interface Store {
  get(key: string): unknown;
  /** Throws if the value cannot be kept. */
  set(key: string, value: unknown): unknown;
  /** Reads and writes as one step. Only a store that several processes share needs it. */
  update?(key: string, change: (value: unknown) => unknown): void;
  delete(key: string): unknown;
}

/** A hook's memory for one session. Values must survive `JSON.stringify`. Where nothing can be written, they are forgotten. */
export interface SessionStore {
  /** What this hook stored under a key in this session, if anything. */
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  /**
   * Stores what `change` makes of the current value, and returns it. Unlike `get` and then `set`, it loses nothing
   * when calls run in parallel. `change` must be quick and synchronous, and may be called again.
   *
   * @example
   * context.store.update<string[]>("changed", (files = []) => [...files, ...context.files]);
   */
  update<Value>(key: string, change: (value: Value | undefined) => Value): Value;
}

export function sessionStore(store: Store, owner: readonly unknown[]): SessionStore {
  const keyOf = (key: string): string => JSON.stringify([...owner, key]);
  return {
    get: (key) => store.get(keyOf(key)),
    set(key, value) {
      const kept = storable(value);
      try {
        store.set(keyOf(key), kept);
      } catch {
        // A full disk must not fail a guard.
      }
    },
    update<Value>(key: string, change: (value: Value | undefined) => Value): Value {
      let outcome: { value: Value } | { error: unknown } | undefined;
      const apply = (current: unknown): unknown => {
        try {
          outcome = { value: change(current as Value | undefined) };
          return storable(outcome.value);
        } catch (error) {
          outcome = { error };
          throw error;
        }
      };
      try {
        if (store.update) store.update(keyOf(key), apply);
        else store.set(keyOf(key), apply(store.get(keyOf(key))));
      } catch {
        // As in `set`. The hook's own error is thrown below.
      }
      if (!outcome) return change(store.get(keyOf(key)) as Value | undefined);
      if ("error" in outcome) throw outcome.error;
      return outcome.value;
    },
  };
}

/** A copy as a file would give it back, so that a hook does in a test's `Map` what it does when installed. */
function storable(value: unknown): unknown {
  const text = JSON.stringify(value, (_key, part: unknown) => {
    if (!(part instanceof Promise || part instanceof Set || part instanceof Map)) return part;
    throw new TypeError(`context.store keeps JSON, so a ${part.constructor.name} would be lost. Store plain data`);
  }) as string | undefined;
  return text && JSON.parse(text);
}
