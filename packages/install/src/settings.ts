import { existsSync, readFileSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import {
  type Change,
  type Entry,
  readExact,
  readJsonObject,
  type Settings,
  type SettingsFault,
  withoutComments,
} from "@kit/clients/settings";
import { attempt, KitError, withoutBom } from "@kit/shared";
import { askClient, faultsIn } from "./settings-faults.ts";

export const BACKUP_ENDING = ".kit-backup";

type Entries = ReadonlyMap<string, Entry>;

/** {@link settingsChanges}, once the installed client has been asked about what others wrote in the file. */
export async function confirmedChanges(
  settings: Settings,
  path: string,
  entries: Entries,
  projectDir: string,
): Promise<Change[]> {
  const content = entries.size > 0 ? readJsonObject(path, settings) : {};
  const isShared =
    Object.keys(content).some((key) => key !== "hooks") || settings.handlersIn(content).some(({ ours }) => !ours);
  const { rejected, whyNotAsked } = isShared ? await askClient(settings, path, projectDir) : {};
  return settingsChanges(settings, path, entries, rejected).map((change) =>
    whyNotAsked && change.path === path ? { ...change, note: change.note ?? whyNotAsked } : change,
  );
}

/**
 * The steps that leave a settings file with exactly these entries of kit's, and all else as it was. `rejected` is what
 * the installed client rejects in it.
 */
export function settingsChanges(
  settings: Settings,
  path: string,
  entries: Entries,
  rejected?: readonly SettingsFault[],
): Change[] {
  // The file of a client that is not in use is left alone, even if it is broken.
  if (entries.size === 0 && !mentionsKit(path)) return [];
  const content = readJsonObject(path, settings);
  if (entries.size > 0) refuseUnusable(settings, path, faultsIn(settings, content, rejected), entries);
  const changes = settings.plan?.(path, entries, backupPathOf(settings, path)) ?? [];
  if (changes.length === 0) return [];
  return [
    ...backupChange(settings, path),
    ...changes.map((change) => ({ ...change, note: trustNote(settings, content, change) })),
  ];
}

/** Copies a settings file that has none of kit's entries, unless an earlier copy exists. It is as private as the file. */
export function backupChange(settings: Settings, path: string): Change[] {
  // A shim shares its file with nobody.
  const text = settings.glue ? undefined : readExact(path);
  const backup = backupPathOf(settings, path);
  if (text === undefined || settings.handlersIn(readJsonObject(path, settings)).some(({ ours }) => ours)) return [];
  return readExact(backup) === undefined
    ? [{ path: backup, action: "create", text, mode: statSync(path).mode & 0o777 }]
    : [];
}

/** The events that have one of kit's entries. A file that cannot be read is reported when it is planned. */
export function eventsIn(settings: Settings, path: string): string[] {
  const handlers = attempt(() => settings.handlersIn(readJsonObject(path, settings))) ?? [];
  return handlers.flatMap(({ ours, event }) => (ours ? event : []));
}

/** Where a copy of a settings file goes. `label` sets it apart from the one made before kit's first change. */
export function backupPathOf(settings: Settings, path: string, label = ""): string {
  return (settings.backupPath?.(path) ?? path) + label + BACKUP_ENDING;
}

function mentionsKit(path: string): boolean {
  return (
    existsSync(path) &&
    /kit\\?\/(?:project|user)\.sh|\$(?:d|\{d-\})\\?\/\.claude\\?\/kit;/.test(readFileSync(path, "latin1"))
  );
}

/** Asks the user to trust the entries that a change adds or alters. */
function trustNote(settings: Settings, before: unknown, change: Change): string | undefined {
  if (!settings.trustNote || !("text" in change)) return undefined;
  const trusted = (value: object): object => ({ ...value, [settings.keyOutsideTrust ?? ""]: undefined });
  const old = settings.handlersIn(before);
  const events = settings
    .handlersIn(JSON.parse(withoutComments(withoutBom(String(change.text))).trim() || "{}"))
    .filter(
      ({ ours, event, value }) =>
        ours && !old.some((one) => one.event === event && isDeepStrictEqual(trusted(one.value), trusted(value))),
    )
    .map(({ event }) => event);
  return events.length > 0 ? settings.trustNote(change.path, events) : undefined;
}

/** An entry in a file that the client ignores would be a guard that looks installed and is not. */
function refuseUnusable({ client }: Settings, path: string, all: readonly SettingsFault[], entries: Entries): void {
  const inTheWay = new Set(["hooks", ...[...entries.keys()].map((event) => `hooks.${event}`)]);
  const faults = all.filter((fault) => fault.dropsFile || inTheWay.has(fault.place));
  if (faults.length === 0) return;
  const list = faults.map(({ place, problem, cure }) => `  - ${place || "The file"} ${problem}. ${cure}`).join("\n");
  throw new KitError("settings", `${client.label} would ignore hooks in ${path}, so kit changed nothing:\n${list}`, {
    file: path,
  });
}
