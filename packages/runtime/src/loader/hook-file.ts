import { basename, dirname, extname } from "node:path";
import type { HookSpec } from "@kit/types/config";
import { allEventNames } from "../clients/index.ts";
import { toHooks } from "./adapt.ts";
import { isApp } from "../engine/app.ts";
import { type Hook, HOOK_DEFAULTS } from "../engine/hook.ts";
import { supervise } from "../engine/supervise.ts";
import { kitHome } from "../home/paths.ts";
import { Modules, type Provided } from "./modules.ts";
import { whileLoading } from "./registration.ts";
import { holds, openSnapshot, saveSnapshot } from "./snapshot.ts";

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
}

/** A hook file that has not been evaluated yet. */
export interface HookFile {
  /** What it declared when it last loaded, if nothing that it is made of has changed since. */
  readonly specs: HookSpec[] | undefined;
  /** Whether all that it is made of still reads the same. */
  readonly isFresh: () => boolean;
  /** Evaluates it. Rejects if it throws, exits, spins, takes longer than `seconds` or holds no hook. */
  load(seconds?: number): Promise<Hook[]>;
}

/** `on` gives the events of a plain function. The default is the event that its folder is named after. */
export function openHookFile(file: string, on: readonly string[] | undefined, options: LoaderOptions = {}): HookFile {
  // A module from JSR has no folder.
  const { provided = {}, kitDir = import.meta.dirname ?? "/", cacheDir = kitHome("cache") } = options;
  const snapshot = openSnapshot(cacheDir, file, `${kitDir} ${String(on)}`);
  let changed = false;
  let loaded = false;
  const modules = new Modules(snapshot, { provided, kitDir }, () => {
    changed = true;
    // A dynamic import, met while the hook runs.
    if (loaded) saveSnapshot(cacheDir, snapshot);
  });

  async function load(seconds: number = HOOK_DEFAULTS.timeout): Promise<Hook[]> {
    // Compiling is kit's work, so it is done before the hook's clock starts.
    const waits = modules.prepare(file);
    let registered: object | undefined;
    const task = supervise(seconds, ({ limit }) =>
      whileLoading(
        (handlers, from = file) => {
          if (from === file) registered = handlers;
        },
        () => (waits ? modules.import(file, limit) : modules.require(file)),
      ),
    );
    await task.settled;
    loaded = true;
    try {
      if (task.failure) throw task.failure.error;
      const exported = registered ?? defaultExport(task.value) ?? onlyApp(task.value);
      const hooks = toHooks(options.adapt?.(exported) ?? exported, {
        name: defaultName(file),
        folder: dirname(file),
        on: on ?? (typeof exported === "function" ? eventOfFolder(file) : undefined),
      });
      const specs = hooks.map(specOf);
      changed ||= JSON.stringify(specs) !== JSON.stringify(snapshot.specs);
      snapshot.specs = specs;
      return hooks;
    } finally {
      if (changed) saveSnapshot(cacheDir, snapshot);
    }
  }

  return {
    get specs() {
      return snapshot.specs;
    },
    isFresh: () => holds(snapshot),
    load,
  };
}

export function specOf(hook: Hook): HookSpec {
  const { run: _run, scope: _scope, projectDir: _dir, options: _options, accepts: _accepts, ...spec } = hook;
  return spec;
}

export function defaultName(file: string): string {
  const name = basename(file, extname(file));
  return name === "index" || name === "hook" ? basename(dirname(file)) : name;
}

export function eventOfFolder(file: string): string[] | undefined {
  const folder = basename(dirname(file)).toLowerCase().replaceAll(/[-_]/g, "");
  const event = allEventNames().find((name) => name.toLowerCase() === folder);
  return event ? [event] : undefined;
}

function defaultExport(exports: object | undefined): unknown {
  return exports && ("__esModule" in exports || "default" in exports)
    ? (exports as { default?: unknown }).default
    : exports;
}

/** An app needs no default export, as long as the file exports no other. */
function onlyApp(exports: object = {}): unknown {
  const apps = new Set(Object.values(exports).filter(isApp));
  return apps.size === 1 ? [...apps][0] : undefined;
}
