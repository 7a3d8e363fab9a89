import { basename, dirname, extname } from "node:path";
import { allEventNames } from "@kit/clients";
import { kitHome } from "@kit/shared";
import type { HookSpec } from "@kit/types/config";
import { toHooks } from "./adapt.ts";
import { chooseExport } from "./choose-export.ts";
import { type Hook, HOOK_DEFAULTS } from "../engine/hook.ts";
import { supervise, type Supervisor } from "../engine/supervise.ts";
import { Modules, type Provided } from "./modules.ts";
import { whileLoading } from "./registration.ts";
import { openSnapshot, saveSnapshot } from "./snapshot.ts";

/** What a host adds to the loading of hook files. */
export interface LoaderOptions {
  provided?: Provided;
  /** The folder of `@kit/cli`, which holds the templates. Hosts that give the same one share their cache. */
  kitDir?: string;
  /** Default: `cache` in kit's own folder. */
  cacheDir?: string;
  /** Turns an export that only the host knows, such as a markdown format, into a definition. Gives any other back. */
  adapt?: (exported: unknown) => unknown;
  /** Opens installed files, for a host that keeps them loaded. */
  open?: typeof openHookFile;
  /** Takes the place of the cache, for hooks that were compiled beforehand. */
  snapshotOf?: typeof openSnapshot;
}

/** A hook file that has not been evaluated yet. */
export interface HookFile {
  /** What it declared when it last loaded, if that cannot have changed since. */
  readonly specs: HookSpec[] | undefined;
  /** Whether all that it is made of still reads the same. */
  readonly isFresh: () => boolean;
  /** Evaluates it. Rejects if it throws, exits, spins, takes longer than `seconds` or holds no hook. `took` is told the milliseconds either way. */
  load(seconds?: number, took?: (ms: number) => void): Promise<Hook[]>;
}

/** `on` gives the events of a plain function. The default is the event that its folder is named after. */
export function openHookFile(file: string, on: readonly string[] | undefined, options: LoaderOptions = {}): HookFile {
  // A module from JSR has no folder.
  const { provided = {}, kitDir = import.meta.dirname ?? "/", cacheDir = kitHome("cache") } = options;
  const snapshot = (options.snapshotOf ?? openSnapshot)(cacheDir, file, kitDir, String(on));
  let changed = false;
  let loaded = false;
  const modules = new Modules(snapshot, { provided, kitDir }, () => {
    changed = true;
    // A dynamic import, met while the hook runs.
    if (loaded) saveSnapshot(cacheDir, snapshot);
  });

  const adapted = (exported: unknown): Hook[] =>
    toHooks(options.adapt?.(exported) ?? exported, {
      name: defaultName(file),
      folder: dirname(snapshot.entry ?? file),
      on: on ?? (typeof exported === "function" ? eventOfFolder(file) : undefined),
    });

  async function load(seconds: number = HOOK_DEFAULTS.timeout, took?: (ms: number) => void): Promise<Hook[]> {
    // Compiling is kit's work, so it is done before the hook's clock starts.
    const { main } = modules;
    const waits = modules.prepare(main);
    const registered = new Set<object>();
    const register = (hook: object, stack?: readonly string[]): void => {
      if (!isRequiredBy(main, stack)) registered.add(hook);
    };
    const evaluate = ({ limit }: Supervisor): object | Promise<object> =>
      whileLoading(register, () => (waits ? modules.import(main, limit) : modules.require(main)));
    const isTemplate = file.startsWith(`${kitDir}/templates/`);
    const task = supervise(seconds, evaluate, !isTemplate && modules.maySpin(main));
    await task.settled;
    took?.(task.ms);
    loaded = true;
    try {
      if (task.failure) throw task.failure.error;
      const [name, exported] = chooseExport(task.value, [...registered], adapted);
      const hooks = adapted(exported);
      if (snapshot.specs === undefined) {
        snapshot.specs = modules.isConstant(name) ? hooks.map(specOf) : null;
        changed = true;
      }
      return hooks;
    } finally {
      if (changed) saveSnapshot(cacheDir, snapshot);
    }
  }

  return {
    get specs() {
      return snapshot.specs ?? undefined;
    },
    isFresh: () => modules.isFresh(),
    load,
  };
}

export function specOf(hook: Hook): HookSpec {
  const { run: _run, scope: _scope, projectDir: _dir, options: _options, accepts: _accepts, ...spec } = hook;
  return spec;
}

export function defaultName(file: string): string {
  const name = basename(file, extname(file));
  return (name === "index" || name === "hook" ? basename(dirname(file)) : name).replace("npm:", "");
}

export function eventOfFolder(file: string): string[] | undefined {
  const folder = basename(dirname(file)).toLowerCase().replaceAll(/[-_]/g, "");
  const event = allEventNames().find((name) => name.toLowerCase() === folder);
  return event ? [event] : undefined;
}

/** Whether a `runHook` call comes from a module that the hook file loaded through its own `createRequire`. */
function isRequiredBy(file: string, stack: readonly string[] = []): boolean {
  const nearest = stack.find((name) => name === file || name.startsWith("node:internal/modules/"));
  return nearest !== undefined && nearest !== file;
}
