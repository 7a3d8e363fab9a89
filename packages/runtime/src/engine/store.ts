/** Keeps JSON values between events. A `Map` is one. */
export interface Store {
  get(key: string): unknown;
  /** Throws if the value cannot be kept. */
  set(key: string, value: unknown): unknown;
  delete(key: string): unknown;
}

/** A hook's memory for one session. */
export interface SessionStore {
  /** What this hook stored under a key in this session, if anything. */
  get(key: string): unknown;
  /** The value must survive `JSON.stringify`. Where nothing can be written, it is forgotten. */
  set(key: string, value: unknown): void;
}

export function sessionStore(store: Store, owner: readonly unknown[]): SessionStore {
  const keyOf = (key: string): string => JSON.stringify([...owner, key]);
  return {
    get: (key) => store.get(keyOf(key)),
    set(key, value) {
      try {
        store.set(keyOf(key), value);
      } catch {
        // A full disk must not fail a guard.
      }
    },
  };
}
