import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Change, fileChange, JsonDocument, SETTINGS } from "@kit/clients/settings";
import { type Installed, installedIn, type Loaded, type ScopedConfig, sourceOf } from "@kit/host";
import { configPath, KitError, sweepCompiled } from "@kit/shared";
import { applyChanges, withLock } from "./changes.ts";
import { incompatibilitiesIn } from "./compatibility.ts";
import { readConfigs, SCHEMA_FILE } from "./configs.ts";
import { wantedEntries } from "./entries.ts";
import { launcherPath } from "./launcher.ts";
import { linkChanges } from "./links.ts";
import { permanentKit } from "./permanent-kit.ts";
import { refuseLinks } from "./refuse-links.ts";
import { confirmedChanges, settingsChanges } from "./settings.ts";
import type { Setup } from "./setup.ts";
import { stampPath, stampText, wasSetUpHere } from "./stamp.ts";
import { supportChanges } from "./support-files.ts";

export interface Reconciliation {
  setup: Setup;
  /** The folder of `@kit/cli`. */
  kitDir: string;
  dryRun?: boolean;
  /** Hook files as they are now. Loading runs users' code, so it is done before the lock is taken. */
  loaded: readonly Loaded[];
  /** The hooks that must be able to work on their clients, or nothing is changed. */
  mustFit?: readonly string[] | "all";
  /** Told of each other hook that cannot. */
  onIncompatible?: (message: string) => void;
  /** Asks the installed clients whether they would drop a file that is to hold entries. */
  askClients?: boolean;
  /** Changes the configs in place. May return further steps. */
  edit?: (configs: ScopedConfig[]) => Change[] | void;
}

/** Works out every step first, so that a fault anywhere leaves everything untouched, and then takes them. */
export async function reconcile(context: Reconciliation): Promise<Change[]> {
  if (context.dryRun) return plan(context);
  const { setup } = context;
  const kitDir = permanentKit(setup, context.kitDir);
  return withLock(setup.dir, async () => {
    const changes = await plan({ ...context, kitDir });
    const before = hookFiles(setup, context.kitDir);
    const wasSetUp = wasSetUpHere(setup.dir);
    applyChanges(changes);
    const after = hookFiles(setup, context.kitDir);
    sweepCompiled(before.filter((file) => !after.includes(file)));
    const files = setup.scopes.flatMap((scope) => [
      configPath(scope, setup.projectDir),
      ...SETTINGS.map((settings) => settings.path(scope, setup.projectDir)),
    ]);
    const stamp = stampText(kitDir, [...files, launcherPath(setup), join(setup.dir, SCHEMA_FILE)]);
    // Switching off or removing a fresh clone's hook is no consent to running its others.
    if (context.loaded.length > 0 || wasSetUp) applyChanges(fileChange(stampPath(setup.dir), stamp));
    return changes;
  });
}

function hookFiles(setup: Setup, kitDir: string): string[] {
  const installed = installedIn(readConfigs(setup), setup.projectDir);
  return installed.filter(({ item }) => item.file).map((one) => sourceOf(one, kitDir));
}

/** Entries come last, so that one never points at something that is not there yet. */
async function plan({
  setup,
  kitDir,
  loaded,
  edit,
  mustFit,
  onIncompatible,
  askClients,
}: Reconciliation): Promise<Change[]> {
  const configs = readConfigs(setup);
  const extra = edit?.(configs) ?? [];
  recordDeclarations(configs, setup, loaded);
  const incompatible = incompatibilitiesIn(configs, setup.projectDir);
  const refused = incompatible.filter(({ name }) => mustFit === "all" || mustFit?.includes(name));
  if (refused.length > 0)
    throw new KitError("hook", `Nothing was changed. ${refused.map(({ message }) => message).join("\n")}`);
  for (const { message } of incompatible) onIncompatible?.(message);

  const planned = SETTINGS.flatMap((settings) => {
    // Where two scopes share a file, the later one's entries include the earlier one's.
    const files = new Map(setup.scopes.map((scope) => [settings.path(scope, setup.projectDir), scope]));
    return [...files].map(async ([path, scope]) => {
      const entries = wantedEntries(settings, scope, configs, setup);
      return askClients
        ? confirmedChanges(settings, path, entries, setup.projectDir)
        : settingsChanges(settings, path, entries);
    });
  });
  // A refusal must not end the process while another client is still being asked.
  await Promise.allSettled(planned);
  const entryChanges = (await Promise.all(planned)).flat();
  const changes = [
    ...supportChanges(setup, configs),
    ...linkChanges(setup, kitDir),
    ...extra,
    ...configs.flatMap(configChange),
    ...entryChanges,
  ];
  if (setup.kind === "project")
    refuseLinks(setup.projectDir, [...changes, { path: stampPath(setup.dir), action: "update" }]);
  return [...new Map(changes.map((change) => [change.path, change])).values()];
}

/** A file that does not load keeps its last declaration, which is what holds its calls meanwhile. */
function recordDeclarations(configs: readonly ScopedConfig[], { projectDir }: Setup, loaded: readonly Loaded[]): void {
  const same = (a: Installed, b: Installed): boolean =>
    a.configPath === b.configPath &&
    a.item.name === b.item.name &&
    a.item.file === b.item.file &&
    a.item.template === b.item.template;
  for (const { scope, path, config } of configs) {
    for (const item of config.hooks) {
      const now = loaded.findLast(
        ({ installed, specs }) => specs && same(installed, { item, scope, projectDir, configPath: path }),
      );
      if (now) item.declares = now.specs;
    }
  }
}

function configChange({ path, config }: ScopedConfig): Change[] {
  const document = new JsonDocument(path);
  if (document.original !== undefined && isDeepStrictEqual(document.value, JSON.parse(JSON.stringify(config))))
    return [];
  document.replace(config);
  return fileChange(path, document.text, document.original);
}
