import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { allEventNames, type Client, type Payload } from "@kit/clients";
import {
  checkOptions,
  clientNames,
  forClient,
  type Hook,
  HOOK_DEFAULTS,
  isAfterCall,
  type LoaderOptions,
  openHookFile,
  quietly,
  specOf,
  unloadedHook,
  unmetOption,
  whySkipped,
} from "@kit/runtime/engine";
import { inMainCheckout, KitError, messageOf, names, trace } from "@kit/shared";
import type { HookEntry, HookSpec, Scope } from "@kit/types/config";
import type { ScopedConfig } from "./config.ts";
import { templatePath } from "./templates.ts";

/** A hook listed in a config, with any local override applied. */
export interface Installed {
  item: HookEntry;
  scope: Scope;
  projectDir: string;
  /** The config that installs it. */
  configPath: string;
  /** The project's own options, if a local item has added to them. */
  sharedOptions?: HookEntry["options"];
}

/** The hooks that configs install, in order. A local item replaces or adjusts a project's, and never the user's. */
export function installedIn(configs: readonly ScopedConfig[], projectDir: string): Installed[] {
  const installed: Installed[] = [];
  for (const { scope, path, config } of configs) {
    for (const item of config.hooks) {
      const own = { item, scope, projectDir, configPath: path };
      const index = installed.findIndex((other) => other.scope === "project" && other.item.name === item.name);
      const shared = scope === "local" ? installed[index] : undefined;
      if (!shared) {
        if (scope !== "local" || hasSource(item)) installed.push(own);
      } else if (hasSource(item)) installed[index] = own;
      else {
        const options = { ...shared.item.options, ...item.options };
        const enabled = item.enabled ?? shared.item.enabled;
        installed[index] = {
          sharedOptions: shared.item.options ?? {},
          ...shared,
          item: { ...shared.item, enabled, options },
        };
      }
    }
  }
  return installed;
}

export function hasSource(item: HookEntry): boolean {
  return item.file !== undefined || item.template !== undefined;
}

export function sourceOf({ item, scope, projectDir, configPath }: Installed, kitDir: string | undefined): string {
  if (item.template !== undefined && kitDir && /^[\w-]+$/.test(item.template))
    return templatePath(kitDir, item.template);
  if (typeof item.file === "string") {
    // In a worktree, the local config and its files may be the main checkout's.
    const base = scope === "project" ? projectDir : dirname(scope === "user" ? configPath : dirname(configPath));
    // Most paths need no tidying, which is slow in a process that has just started.
    const isTidy = ![":", "//", "/./", "/../"].some((mark) => `/${item.file}/`.includes(mark));
    const path = isTidy && base !== "/" ? `${base}/${item.file}` : resolve(base, item.file);
    // A new worktree has no packages yet.
    const borrowed = item.file.includes("node_modules/") && !existsSync(path) && inMainCheckout(path);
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
  const { item, scope, projectDir } = installed;
  const origin = { scope, projectDir, options: item.options, loadMs: 0 };

  const declares = item.declares?.length ? item.declares : undefined;
  try {
    if (only) checkNarrowing(installed);
    if (only && isTemplateForOtherCalls(item, only.client, only.event)) {
      trace("load", () => `${item.name}: not needed (another event or tool)`);
      return { installed, hooks: [], specs: declares };
    }
    const file = (options.open ?? openHookFile)(sourceOf(installed, options.kitDir), item.on, options);
    const isAfter = only !== undefined && isAfterCall(only.event.hook_event_name);
    const isWatching = (spec: HookSpec): boolean => isAfter && spec.watches !== undefined;
    const recorded = item.template !== undefined && declares?.every(isWatching) ? declares : undefined;
    const known = file.specs?.flatMap((spec) => asInstalled(spec, item)) ?? recorded;
    const skipped = only && known?.map((spec) => whySkipped(spec, only.client, only.event));
    if (skipped?.every(Boolean)) {
      trace("load", () => `${item.name}: not needed (${skipped[0]})`);
      return { installed, hooks: [], specs: known };
    }
    if (
      only?.event.tool_name &&
      known?.every((spec, index) => skipped?.[index] || isWatching(spec) || forClient(spec, only.client).files)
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
    trace("load", () => `${item.name}: ${known ? "from the cache" : "compiling, or asking what it declares"}`);
    const seconds = declares && Math.max(...declares.map((spec) => spec.timeout ?? HOOK_DEFAULTS.timeout));
    const exported = await file.load(seconds, (ms) => (origin.loadMs += ms));
    checkOptions(exported, item.options, scope === "project" ? (installed.sharedOptions ?? item.options) : {});
    const hooks = exported.flatMap((hook) => asInstalled(hook, item));
    return { installed, hooks: hooks.map((hook) => ({ ...hook, ...origin })), specs: hooks.map(specOf) };
  } catch (error) {
    const declared = declares ?? (only ? [{ name: item.name, on: [only.event.hook_event_name] }] : []);
    return { installed, error, hooks: declared.map((spec) => ({ ...unloadedHook(spec, error), ...origin })) };
  }
}

/** A template changes only with kit, and each session's start looks for that, so its recorded events and tools can be trusted. */
function isTemplateForOtherCalls({ template, declares = [] }: HookEntry, client: Client, event: Payload): boolean {
  const isOther = (spec: HookSpec): boolean => ["on", "tools"].includes(unmetOption(spec, client, event) ?? "");
  return (
    template !== undefined && event.hook_event_name !== "SessionStart" && declares.length > 0 && declares.every(isOther)
  );
}

/**
 * A typo in `on` or `clients` would switch a guard off, so the hook path checks these two. Commands check the whole
 * config.
 */
function checkNarrowing({ item, configPath }: Installed): void {
  try {
    if (item.on) names(item.on, "on", allEventNames());
    if (item.clients) clientNames(item.clients, "clients");
  } catch (error) {
    throw new KitError("config", `in ${configPath}, ${messageOf(error)}`);
  }
}

/**
 * Applies a config's `name`, `on` and `clients` to a hook. For an app, `clients` can only narrow each hook's own list.
 */
function asInstalled<Spec extends HookSpec>(spec: Spec, item: HookEntry): Spec[] {
  const on = item.on ? spec.on.filter((event) => item.on?.includes(event)) : spec.on;
  if (!spec.app) return [{ ...spec, name: item.name || spec.name, on, clients: item.clients ?? spec.clients }];
  const name = (item.name || spec.app) + spec.name.slice(spec.app.length);
  const clients = spec.clients?.filter((client) => item.clients?.includes(client) ?? true) ?? item.clients;
  return clients?.length === 0 ? [] : [{ ...spec, name, on, clients }];
}

/** Loads installed files in a process that has other work, such as a command: they can neither print nor end it. */
export function inspectInstalled(installed: readonly Installed[], options: LoaderOptions): Promise<Loaded[]> {
  return quietly(() => Promise.all(installed.map((one) => loadInstalled(one, options))));
}
