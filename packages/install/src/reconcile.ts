import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Installed, installedIn, type Loaded, type ScopedConfig, sourceOf } from "@kit/host";
import { configPath, KitError, sweepCompiled } from "@kit/shared";
import { applyChanges, type Change, fileChange, withLock } from "./changes.ts";
import { SETTINGS_FORMATS } from "./clients/index.ts";
import { readConfigs, SCHEMA_FILE } from "./configs.ts";
import { wantedEntries } from "./entries.ts";
import { JsonDocument } from "./json-document.ts";
import { lastingKit } from "./lasting-kit.ts";
import { launcherPath } from "./launcher.ts";
import { linkChanges } from "./links.ts";
import { misfitsIn } from "./misfits.ts";
import type { Realm } from "./realm.ts";
import { refuseLinks } from "./refuse-links.ts";
import { confirmedChanges, settingsChanges } from "./settings.ts";
import { stampPath, stampText, wasSetUpHere } from "./stamp.ts";
import { supportChanges } from "./support-files.ts";

export interface Reconciliation {
  realm: Realm;
  /** The folder of `@kit/cli`. */
  kitDir: string;
  dryRun?: boolean;
  /** Hook files as they are now. Loading runs users' code, so it is done before the lock is taken. */
  loaded: readonly Loaded[];
  /** The hooks that must be able to work on their clients, or nothing is changed. */
  mustFit?: readonly string[] | "all";
  /** Told of each other hook that cannot. */
  onMisfit?: (message: string) => void;
  /** Asks the installed clients whether they would drop a file that is to hold entries. */
  askClients?: boolean;
  /** Changes the configs in place. May return further steps. */
  edit?: (configs: ScopedConfig[]) => Change[] | void;
}

/** Works out every step first, so that a fault anywhere leaves everything untouched, and then takes them. */
export async function reconcile(job: Reconciliation): Promise<Change[]> {
  if (job.dryRun) return plan(job);
  const { realm } = job;
  const kitDir = lastingKit(realm, job.kitDir);
  return withLock(realm.dir, async () => {
    const changes = await plan({ ...job, kitDir });
    const before = hookFiles(realm, job.kitDir);
    const wasSetUp = wasSetUpHere(realm.dir);
    applyChanges(changes);
    const after = hookFiles(realm, job.kitDir);
    sweepCompiled(before.filter((file) => !after.includes(file)));
    const files = realm.scopes.flatMap((scope) => [
      configPath(scope, realm.projectDir),
      ...SETTINGS_FORMATS.map((format) => format.path(scope, realm.projectDir)),
    ]);
    const stamp = stampText(kitDir, [...files, launcherPath(realm), join(realm.dir, SCHEMA_FILE)]);
    // Switching off or removing a fresh clone's hook is no consent to running its others.
    if (job.loaded.length > 0 || wasSetUp) applyChanges(fileChange(stampPath(realm.dir), stamp));
    return changes;
  });
}

function hookFiles(realm: Realm, kitDir: string): string[] {
  const installed = installedIn(readConfigs(realm), realm.projectDir);
  return installed.filter(({ entry }) => entry.file).map((one) => sourceOf(one, kitDir));
}

/** Entries come last, so that one never points at something that is not there yet. */
async function plan({ realm, kitDir, loaded, edit, mustFit, onMisfit, askClients }: Reconciliation): Promise<Change[]> {
  const configs = readConfigs(realm);
  const extra = edit?.(configs) ?? [];
  recordDeclarations(configs, realm, loaded);
  const misfits = misfitsIn(configs, realm.projectDir);
  const refused = misfits.filter(({ name }) => mustFit === "all" || mustFit?.includes(name));
  if (refused.length > 0)
    throw new KitError("hook", `Nothing was changed. ${refused.map(({ message }) => message).join("\n")}`);
  for (const { message } of misfits) onMisfit?.(message);

  const planned = SETTINGS_FORMATS.flatMap((format) => {
    // Where two scopes share a file, the later one's entries include the earlier one's.
    const files = new Map(realm.scopes.map((scope) => [format.path(scope, realm.projectDir), scope]));
    return [...files].map(async ([path, scope]) => {
      const entries = wantedEntries(format, scope, configs, realm);
      return askClients
        ? confirmedChanges(format, path, entries, realm.projectDir)
        : settingsChanges(format, path, entries);
    });
  });
  // A refusal must not end the process while another client is still being asked.
  await Promise.allSettled(planned);
  const settings = (await Promise.all(planned)).flat();
  const changes = [
    ...supportChanges(realm, configs),
    ...linkChanges(realm, kitDir),
    ...extra,
    ...configs.flatMap(configChange),
    ...settings,
  ];
  if (realm.kind === "project")
    refuseLinks(realm.projectDir, [...changes, { path: stampPath(realm.dir), action: "update" }]);
  return [...new Map(changes.map((change) => [change.path, change])).values()];
}

/** A file that does not load keeps its last declaration, which is what holds its calls meanwhile. */
function recordDeclarations(configs: readonly ScopedConfig[], { projectDir }: Realm, loaded: readonly Loaded[]): void {
  const same = (a: Installed, b: Installed): boolean =>
    a.configPath === b.configPath &&
    a.entry.name === b.entry.name &&
    a.entry.file === b.entry.file &&
    a.entry.template === b.entry.template;
  for (const { scope, path, config } of configs) {
    for (const entry of config.hooks) {
      const now = loaded.findLast(
        ({ installed, specs }) => specs && same(installed, { entry, scope, projectDir, configPath: path }),
      );
      if (now) entry.declares = now.specs;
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
