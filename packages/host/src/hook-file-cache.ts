import { type Hook, type HookFile, openHookFile, specOf } from "@kit/runtime/engine";

interface Kept {
  file: HookFile;
  hooks?: Promise<Hook[]>;
}

/** Keeps hook files evaluated, for a process that answers many events. */
export class HookFileCache {
  readonly #kept = new Map<string, Kept>();
  #failed: HookFile[] = [];

  readonly open: typeof openHookFile = (path, on, options) => {
    const key = `${String(on)} ${path}`;
    const kept = this.#kept.get(key) ?? { file: openHookFile(path, on, options) };
    this.#kept.set(key, kept);
    const { file } = kept;
    const loadOnce: HookFile["load"] = (seconds, took) =>
      (kept.hooks ??= file.load(seconds, took).catch((error: unknown) => {
        // A file that failed to load is tried again at the next event, as it would be without a resident server.
        this.#kept.delete(key);
        this.#failed = [...this.#failed.slice(-20), file];
        throw error;
      }));
    const load: HookFile["load"] = async (seconds, took) => {
      const isFirst = kept.hooks === undefined;
      const hooks = await loadOnce(seconds, took);
      if (isFirst || file.specs) return hooks;
      // This file works out its options as it loads, so load it again to see them. If they are unchanged, keep the
      // first copy and its state.
      const again = openHookFile(path, on, options);
      const now = await again.load(seconds, took);
      if (JSON.stringify(now.map(specOf)) === JSON.stringify(hooks.map(specOf))) return hooks;
      this.#kept.set(key, { file: again, hooks: Promise.resolve(now) });
      return now;
    };
    return { specs: file.specs, isFresh: file.isFresh, load };
  };

  /** Whether code that has been evaluated was edited. Node cannot unload a package, so that takes a new process. */
  isStale(): boolean {
    const edited = [...this.#kept].filter(([, { file }]) => !file.isFresh());
    for (const [key, { hooks }] of edited) if (hooks === undefined) this.#kept.delete(key);
    return edited.some(([, { hooks }]) => hooks !== undefined) || this.#failed.some((file) => !file.isFresh());
  }
}
