import type { formatHook } from "@kit/format";
import {
  asInstalledIn,
  findInstalled,
  FORMAT_GRAPH,
  loadInstalled,
  PLUGIN_CONFIG,
  type PluginConfig,
  readPluginFile,
  snapshotOf,
} from "@kit/host";
import { expectVoter, type HookSource, Modules } from "@kit/runtime/engine";
import type { RunRecord } from "@kit/runtime/host";
import { attempt } from "@kit/shared";
import { kitDir, loaderWith } from "../../installation.ts";
import { answerersOf } from "../installed-source.ts";
import { observerFor } from "../observer.ts";
import { deferringTo, findTwin } from "./twin.ts";

interface PluginSource extends HookSource {
  /** A record as the log should have it: marked as the plugin's, and without the hooks that it left to a twin. */
  signed(record: RunRecord): RunRecord;
}

const loader = loaderWith(async () => {
  const snapshot = snapshotOf(kitDir, FORMAT_GRAPH);
  const modules = new Modules(snapshot, { provided: loader.provided ?? {}, kitDir }, () => {});
  return (await modules.import(snapshot.file, (run) => run())) as { formatHook: typeof formatHook };
});

/** The hooks of the plugin that this engine is in. */
export function pluginSource(projectDir: string): PluginSource {
  const read = (): PluginConfig => readPluginFile(kitDir, PLUGIN_CONFIG) as PluginConfig;
  // If it cannot be read, `load` says so, which holds a guarded call.
  const config = attempt(read);
  const name = `plugin ${config?.name ?? kitDir}`;
  const declared = config?.hooks.flatMap(({ item }) => item.declares ?? []) ?? [];
  const leftToTwin = new Set<string>();
  const source: PluginSource = {
    name,
    declared: () => declared,
    answerer: (event, client) => ({ name, others: () => answerersOf(event, client, projectDir) }),
    signed: (record) => ({
      ...record,
      plugin: config?.name,
      pluginDir: kitDir,
      hooks: record.hooks.flatMap((hook) => (leftToTwin.has(hook.name) ? [] : { ...hook, scope: undefined })),
    }),
    async load(event, client) {
      const { hooks } = config ?? read();
      if (event.hook_event_name === "SessionStart" && declared.some(({ on }) => on.includes("PermissionRequest")))
        attempt(() => expectVoter(event, name));
      const groups = attempt(() => findInstalled("all", projectDir)) ?? [];
      const loaded = await Promise.all(
        hooks.map((own) => loadInstalled(...asInstalledIn(kitDir, own, projectDir, loader), { client, event })),
      );
      const offered = hooks.flatMap((own, index) => {
        const held = loaded[index]?.hooks ?? [];
        const twin = held.length > 0 && attempt(() => findTwin(own, groups, client));
        return twin ? held.map((hook) => deferringTo(twin, hook, { client, event, projectDir }, leftToTwin)) : held;
      });
      return { hooks: offered, observe: observerFor(loaded, { event, client, projectDir, source }) };
    },
  };
  return source;
}
