import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Change, fileChange, JsonDocument, SETTINGS } from "@kit/clients/settings";
import { installedIn, type Loaded, type ScopedConfig, sourceOf } from "@kit/host";
import { recordPath, whyOlder } from "@kit/host/versions";
import { configPath, KitError, sweepCompiled } from "@kit/shared";
import { applyChanges, type Planned, withLock } from "./changes.ts";
import { incompatibilitiesIn } from "./compatibility.ts";
import { readConfigs } from "./configs.ts";
import { type Context, type Report, reportOf } from "./context.ts";
import { wantedEntries } from "./entries.ts";
import { launcherPath } from "./launcher.ts";
import { packageChanges } from "./kit-packages.ts";
import type { NewHook } from "./operations/install.ts";
import { configOf, type Configs, mapItems, type Operation, SCHEMA_FILE } from "./operations/operation.ts";
import { permanentKit } from "./permanent-kit.ts";
import { refuseLinks } from "./refuse-links.ts";
import { confirmedChanges, eventsIn, settingsChanges } from "./settings.ts";
import type { Setup } from "./setup.ts";
import { shimChanges } from "./shim/changes.ts";
import { stampPath, stampText, wasSetUpHere, withUnrecorded } from "./stamp.ts";
import { supportChanges } from "./support-files.ts";
import { withEngineRemarks } from "./vendor/engine-faults.ts";
import { isShared, needsSharedEntry, recordChange, unrecordedEdits } from "./version-record.ts";

/** What a command has found out before the lock is taken. */
export interface Inputs extends Partial<Pick<Report, "notes" | "problems">> {
  /** Hook files as they are now. Loading runs users' code, which must not hold up other commands. */
  loaded?: readonly Loaded[];
  /** New hook files, which have loaded too. */
  added?: readonly NewHook[];
  /** Asks the installed clients whether they would accept each settings file that is to hold entries. */
  askClients?: boolean;
  /** Plans the files that go with the new configs, such as a copy of a template. */
  files?: (configs: Configs) => Planned[];
}

/**
 * Applies an operation to the configs on disk, and brings the clients' settings into step with the result. Every change
 * is planned before any is made, so an error leaves everything as it was.
 */
export async function reconcile(context: Context, operation: Operation, inputs: Inputs = {}): Promise<Report> {
  if (context.dryRun) return withEngineRemarks(await plan(context, operation, inputs), context, inputs.added);
  const { setup } = context;
  // If the operation is going to refuse, let it do so before the lock creates a folder.
  operation(readConfigs(setup));
  const kitDir = permanentKit(setup, context.kitDir);
  return withLock(setup.dir, async () => {
    const report = await plan({ ...context, kitDir }, operation, inputs);
    const before = hookFiles(context);
    // Switching off or removing one hook of a fresh clone is no consent to running its others.
    const isTrusted = Boolean(inputs.loaded?.length || inputs.added?.length) || wasSetUpHere(setup.dir);
    applyChanges(report.changes);
    const after = hookFiles(context);
    sweepCompiled(before.filter((file) => !after.includes(file)));
    const unrecorded = olderNote(context) ? withUnrecorded(setup.dir, inputs.loaded ?? []) : undefined;
    if (isTrusted) applyChanges(fileChange(stampPath(setup.dir), stampText(kitDir, watchedFiles(setup), unrecorded)));
    return withEngineRemarks(report, context, inputs.added);
  });
}

async function plan(context: Context, operation: Operation, inputs: Inputs): Promise<Report> {
  const { setup, projectDir, kitDir } = context;
  const { notes = [], problems = [] } = inputs;
  const before = readConfigs(setup);
  const result = operation(before);
  const configs = withDeclarations(result.configs, context, inputs);
  const files = inputs.files?.(configs) ?? [];
  const older = olderNote(context);
  const isAskedToShare =
    JSON.stringify(configOf(before, "project")) !== JSON.stringify(configOf(result.configs, "project")) ||
    files.some((one) => one.changes.some((change) => isShared(change, projectDir)));
  if (older && isAskedToShare) throw new KitError("usage", `Nothing was changed. ${older}`);
  const incompatible = incompatibilitiesIn(configs, projectDir);
  const refused = incompatible.filter(({ name }) => result.mustWork?.includes(name));
  if (refused.length > 0)
    throw new KitError("hook", `Nothing was changed. ${refused.map(({ message }) => message).join("\n")}`);

  const entryChanges = await planSettings(configs, setup, inputs);
  // Some clients have no local settings, so there a local hook needs a committed entry.
  if (older && needsSharedEntry(withDeclarations(before, context, inputs), configs, setup))
    throw new KitError("usage", `Nothing was changed: this needs another entry in a committed file. ${older}`);
  // Entries come last, so that one never points at something that is not there yet.
  const support = supportChanges(setup, configs);
  const rest = [
    ...packageChanges(setup, kitDir),
    ...files.flatMap((one) => one.changes),
    ...configs.flatMap(configChange),
    ...entryChanges,
  ];
  const wanted = [...support, ...rest];
  const changes = older
    ? wanted.filter((change) => !isShared(change, projectDir))
    : [...support, ...recordChange(context, configs, wanted), ...rest];
  if (setup.kind === "project") refuseLinks(projectDir, [...changes, { path: stampPath(setup.dir), action: "update" }]);
  return reportOf(context, {
    hooks: result.hooks,
    changes: [...new Map(changes.map((change) => [change.path, change])).values()],
    notes: [...notes, ...(result.notes ?? []), ...files.flatMap((one) => one.notes ?? []), ...(older ? [older] : [])],
    problems: [
      ...problems,
      ...(result.warnOfOthers ? incompatible.map(({ message }) => message) : []),
      ...(older ? unrecordedEdits(inputs.loaded ?? []) : []),
    ],
  });
}

function olderNote({ setup, kitDir }: Context): string | undefined {
  return setup.kind === "project" ? whyOlder(setup.projectDir, kitDir) : undefined;
}

async function planSettings(configs: Configs, setup: Setup, { askClients }: Inputs): Promise<Change[]> {
  const planned = SETTINGS.flatMap((settings) => {
    // Where two scopes share a file, the later one's entries include the earlier one's.
    const files = new Map(setup.scopes.map((scope) => [settings.path(scope, setup.projectDir), scope]));
    return [...files].map(async ([path, scope]) => {
      const entries = wantedEntries(settings, scope, configs, setup, eventsIn(settings, path));
      if (settings.glue) return shimChanges(settings, path, setup.kind, entries.size > 0);
      return askClients
        ? confirmedChanges(settings, path, entries, setup.projectDir)
        : settingsChanges(settings, path, entries);
    });
  });
  // A refusal must not end the process while another client is still being asked.
  await Promise.allSettled(planned);
  return (await Promise.all(planned)).flat();
}

/** Records what each file declares. One that does not load keeps its last record, which says which calls to block. */
function withDeclarations(configs: Configs, context: Context, { loaded = [], added = [] }: Inputs): Configs {
  const known = [
    ...loaded.flatMap(({ installed, specs }) => (specs ? { ...installed, specs } : [])),
    ...added.map((hook) => ({ ...hook, scope: context.scope })),
  ];
  const keys = ["name", "file", "template"] as const;
  return mapItems(configs, (item, scope) => {
    const now = known.findLast((one) => one.scope === scope && keys.every((key) => one.item[key] === item[key]));
    return now ? { ...item, declares: now.specs } : item;
  });
}

function configChange({ path, config }: ScopedConfig): Change[] {
  const document = new JsonDocument(path);
  if (document.original !== undefined && isDeepStrictEqual(document.value, JSON.parse(JSON.stringify(config))))
    return [];
  document.replace(config);
  return fileChange(path, document.text, document.original);
}

function hookFiles({ setup, kitDir }: Context): string[] {
  const installed = installedIn(readConfigs(setup), setup.projectDir);
  return installed.filter(({ item }) => item.file).map((one) => sourceOf(one, kitDir));
}

/** An edit to one of these makes the next session sync again. */
function watchedFiles(setup: Setup): string[] {
  const files = setup.scopes.flatMap((scope) => [
    configPath(scope, setup.projectDir),
    ...SETTINGS.map((settings) => settings.path(scope, setup.projectDir)),
  ]);
  const record = setup.kind === "project" ? [recordPath(setup.projectDir)] : [];
  return [...files, ...record, launcherPath(setup), join(setup.dir, SCHEMA_FILE)];
}
