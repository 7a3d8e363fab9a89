import type { Hook } from "../engine/hook.ts";
import { type HookFile, openHookFile } from "./hook-file.ts";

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
    const load = (seconds?: number): Promise<Hook[]> =>
      (kept.hooks ??= file.load(seconds).catch((error: unknown) => {
        // It is tried afresh each time, as it would be in a process of its own.
        this.#kept.delete(key);
        this.#failed = [...this.#failed.slice(-20), file];
        throw error;
      }));
    return { specs: file.specs, isFresh: file.isFresh, load };
  };

  /** Whether code that has been evaluated was edited. Node cannot unload a package, so that takes a new process. */
  isStale(): boolean {
    const edited = [...this.#kept].filter(([, { file }]) => !file.isFresh());
    for (const [key, { hooks }] of edited) if (hooks === undefined) this.#kept.delete(key);
    return edited.some(([, { hooks }]) => hooks !== undefined) || this.#failed.some((file) => !file.isFresh());
  }
}
