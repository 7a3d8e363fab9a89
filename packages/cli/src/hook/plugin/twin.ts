// A plugin's hook may also be installed, in the project or for the user. That twin is the one that should run. But a
// config does not prove that it will, so the plugin's copy stands back only when it sees that the twin has run.
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { appliesTo, type Client } from "@kit/clients";
import { clientsOf, fingerprint, type Group, type Installed, type PluginHook, sourceOf } from "@kit/host";
import { forClient, type Hook, HOOK_DEFAULTS, whySkipped } from "@kit/runtime/engine";
import { entryFile } from "@kit/shared/packages";
import { type Call, hasRun } from "./twin-runs.ts";

/** The enabled hook with the same name, code and options. */
export function findTwin(own: PluginHook, groups: readonly Group[], client: Client): Installed | undefined {
  const name = withoutPlugin(own.item.name);
  return groups
    .flatMap(({ configs, installed }) =>
      installed.length > 0 && appliesTo(clientsOf(configs), client) ? installed : [],
    )
    .find(
      (other) =>
        other.item.name === name &&
        other.item.enabled !== false &&
        process.getBuiltinModule("node:util").isDeepStrictEqual(other.item.options ?? {}, own.item.options ?? {}) &&
        hasSameCode(own, other),
    );
}

function hasSameCode({ template, sources }: PluginHook, other: Installed): boolean {
  if (!sources || other.item.template !== undefined) return template === other.item.template;
  const file = realpathSync(entryFile(sourceOf(other, undefined)));
  return sources.every(([path, print], index) => fingerprint(index === 0 ? file : join(dirname(file), path)) === print);
}

/** The hook, but silent if its twin runs for this event. Its name is then added to `left`. */
export function deferringTo(twin: Installed, given: Hook, call: Call, left: Set<string>): Hook {
  const { client, event } = call;
  const name = withoutPlugin(given.name);
  if (!twin.item.declares?.some((spec) => spec.name === name && !whySkipped(spec, client, event))) return given;
  const hook = forClient(given, client);
  const seconds = hook.timeout ?? HOOK_DEFAULTS.timeout;
  let waiting: Promise<boolean> | undefined;
  let isAnswered = false;
  return {
    ...hook,
    ...(client.optionsKey && { [client.optionsKey]: undefined }),
    load: undefined,
    // Time to wait, and then time to run.
    timeout: seconds * 2,
    async run(...args) {
      // A later call is about an input that another of the plugin's hooks has rewritten, which the twin never sees.
      const hasTwinRun = !isAnswered && (await (waiting ??= hasRun(twin, name, call, seconds).catch(() => false)));
      isAnswered = true;
      if (hasTwinRun) return void left.add(hook.name);
      left.delete(hook.name);
      return ((await hook.load?.()) ?? hook).run(...args);
    },
  };
}

function withoutPlugin(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
