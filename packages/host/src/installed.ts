import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { allEventNames, type Client, type Payload } from "@kit/clients";
import {
  checkOptions,
  clientNames,
  forClient,
  type Hook,
  HOOK_DEFAULTS,
  type LoaderOptions,
  openHookFile,
  quietly,
  specOf,
  unloadedHook,
  whySkipped,
} from "@kit/runtime/engine";
import { inMainCheckout, KitError, messageOf, names, trace } from "@kit/shared";
import type { HookEntry, HookSpec, Scope } from "@kit/types/config";
import type { ScopedConfig } from "./config.ts";

/** A hook listed in a config, with any local override applied. */
export interface Installed {
  entry: HookEntry;
  scope: Scope;
  projectDir: string;
  /** The config that installs it. */
  configPath: string;
}

/** The hooks that configs install, in order. A local entry replaces or adjusts a project's, and never the user's. */
export function installedIn(configs: readonly ScopedConfig[], projectDir: string): Installed[] {
  const installed: Installed[] = [];
  for (const { scope, path, config } of configs) {
    for (const entry of config.hooks) {
      const own = { entry, scope, projectDir, configPath: path };
      const index = installed.findIndex((other) => other.scope === "project" && other.entry.name === entry.name);
      const shared = scope === "local" ? installed[index] : undefined;
      if (!shared) {
        if (scope !== "local" || hasSource(entry)) installed.push(own);
      } else if (hasSource(entry)) installed[index] = own;
      else {
        const options = { ...shared.entry.options, ...entry.options };
        installed[index] = {
          ...shared,
          entry: { ...shared.entry, enabled: entry.enabled ?? shared.entry.enabled, options },
        };
      }
    }
  }
  return installed;
}

export function hasSource(entry: HookEntry): boolean {
  return entry.file !== undefined || entry.template !== undefined;
}

export function sourceOf({ entry, scope, projectDir, configPath }: Installed, kitDir: string | undefined): string {
  if (entry.template !== undefined && kitDir && /^[\w-]+$/.test(entry.template))
    return `${kitDir}/templates/${entry.template}.ts`;
  if (typeof entry.file === "string") {
    // In a worktree, the local config and its files may be the main checkout's.
    const base = scope === "project" ? projectDir : dirname(scope === "user" ? configPath : dirname(configPath));
    const path = resolve(base, entry.file);
    // A new worktree has no packages yet.
    const borrowed = entry.file.includes("node_modules/") && !existsSync(path) && inMainCheckout(path);
    return borrowed && existsSync(borrowed) ? borrowed : path;
  }
  throw new KitError(
    "config",
    `its entry in ${configPath} has no "file" or known "template". Add one, or remove the entry.`,
  );
}

export interface Loaded {
  installed: Installed;
  /** Empty if the file was not needed. If it failed to load, stand-ins that report the failure when they run. */
  hooks: Hook[];
  /** What the file declares now. Unset if it failed to load. */
  specs?: HookSpec[];
  error?: unknown;
}

/** Loads an installed file, unless it is unchanged and known not to apply to the `only` event. Never rejects. */
export async function loadInstalled(
  installed: Installed,
  options: LoaderOptions,
  only?: { client: Client; event: Payload },
): Promise<Loaded> {
  const { entry, scope, projectDir } = installed;
  const origin = { scope, projectDir, options: entry.options };

  const declares = entry.declares?.length ? entry.declares : undefined;
  try {
    if (only) checkNarrowing(installed);
    if (only && isTemplateForOtherEvents(entry, only.event.hook_event_name)) {
      trace("load", () => `${entry.name}: not needed (another event)`);
      return { installed, hooks: [], specs: declares };
    }
    const file = (options.open ?? openHookFile)(sourceOf(installed, options.kitDir), entry.on, options);
    const known = file.specs?.flatMap((spec) => asInstalled(spec, entry));
    const skipped = only && known?.map((spec) => whySkipped(spec, only.client, only.event));
    if (skipped?.every(Boolean)) {
      trace("load", () => `${entry.name}: not needed (${skipped[0]})`);
      return { installed, hooks: [], specs: known };
    }
    if (
      only?.event.tool_name &&
      known?.every((spec, index) => skipped?.[index] || forClient(spec, only.client).files)
    ) {
      // Most calls change none of its files, and then its imports should cost nothing.
      let whole: Promise<Loaded> | undefined;
      const deferred = known.map((spec): Hook => {
        const load = async (): Promise<Hook> => {
          const { hooks, error = "it no longer holds this hook" } = await (whole ??= loadInstalled(installed, options));
          return hooks.find((hook) => hook.name === spec.name) ?? unloadedHook(spec, error);
        };
        return { ...unloadedHook(spec, "it was not needed"), ...origin, load };
      });
      return { installed, hooks: deferred, specs: known };
    }
    trace("load", () => `${entry.name}: ${known ? "from the cache" : "compiling, or asking what it declares"}`);
    const seconds = declares && Math.max(...declares.map((spec) => spec.timeout ?? HOOK_DEFAULTS.timeout));
    const exported = await file.load(seconds);
    checkOptions(exported, entry.options);
    const hooks = exported.flatMap((hook) => asInstalled(hook, entry));
    return { installed, hooks: hooks.map((hook) => ({ ...hook, ...origin })), specs: hooks.map(specOf) };
  } catch (error) {
    const declared = declares ?? (only ? [{ name: entry.name, on: [only.event.hook_event_name] }] : []);
    return { installed, error, hooks: declared.map((spec) => ({ ...unloadedHook(spec, error), ...origin })) };
  }
}

/** A template changes only with kit, and each session's start looks for that, so its recorded events can be trusted. */
function isTemplateForOtherEvents({ template, declares = [] }: HookEntry, event: string): boolean {
  const isFor = ({ on }: HookSpec): boolean => on.includes(event);
  return template !== undefined && event !== "SessionStart" && declares.length > 0 && !declares.some(isFor);
}

/**
 * A typo in `on` or `clients` would switch a guard off, so the hook path checks these two. Commands check the whole
 * config.
 */
function checkNarrowing({ entry, configPath }: Installed): void {
  try {
    if (entry.on) names(entry.on, "on", allEventNames());
    if (entry.clients) clientNames(entry.clients, "clients");
  } catch (error) {
    throw new KitError("config", `in ${configPath}, ${messageOf(error)}`);
  }
}

/**
 * Applies a config's `name`, `on` and `clients` to a hook. For an app, `clients` can only narrow each hook's own list.
 */
function asInstalled<Spec extends HookSpec>(spec: Spec, entry: HookEntry): Spec[] {
  const on = entry.on ? spec.on.filter((event) => entry.on?.includes(event)) : spec.on;
  if (!spec.app) return [{ ...spec, name: entry.name || spec.name, on, clients: entry.clients ?? spec.clients }];
  const name = (entry.name || spec.app) + spec.name.slice(spec.app.length);
  const clients = spec.clients?.filter((client) => entry.clients?.includes(client) ?? true) ?? entry.clients;
  return clients?.length === 0 ? [] : [{ ...spec, name, on, clients }];
}

/** Loads installed files in a process that has other work, such as a command: they can neither print nor end it. */
export function inspectInstalled(installed: readonly Installed[], options: LoaderOptions): Promise<Loaded[]> {
  return quietly(() => Promise.all(installed.map((one) => loadInstalled(one, options))));
}
