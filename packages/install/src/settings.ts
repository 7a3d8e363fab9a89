import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { isRecord, KitError } from "@kit/shared";
import { backupChange, backupOf, type Change, fileChange, linkTarget } from "./changes.ts";
import { askClient, mergeFaults } from "./clients/file-faults.ts";
import type { Entry, SettingsFault, SettingsFormat } from "./clients/settings-format.ts";
import { JsonDocument, type JsonPath } from "./json-document.ts";
import { isKitCommand } from "./launcher.ts";

/** One handler in a settings file, whoever wrote it. */
export interface Handler {
  event: string;
  groupIndex: number;
  index: number;
  group: Record<string, unknown> & { hooks: unknown[] };
  value: Record<string, unknown>;
  ours: boolean;
}

export function readSettings(path: string): { document: JsonDocument; settings: Record<string, unknown> } {
  const document = new JsonDocument(path);
  const settings = document.value;
  if (!isRecord(settings)) throw new KitError("settings", `${path} must hold a JSON object. Correct it, or delete it.`);
  return { document, settings };
}

/** Every handler that can be made out, whatever else is wrong with the file. */
export function handlersIn(settings: unknown): Handler[] {
  const events = isRecord(settings) && isRecord(settings.hooks) ? Object.entries(settings.hooks) : [];
  return events.flatMap(([event, groups]) =>
    listOf(groups).flatMap((group, groupIndex) =>
      listOf(isRecord(group) && group.hooks).flatMap((value, index) =>
        isRecord(value)
          ? [{ event, groupIndex, index, group: group as Handler["group"], value, ours: isKitCommand(value.command) }]
          : [],
      ),
    ),
  );
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** {@link settingsChanges}, once the installed client has been asked about what others wrote in the file. */
export async function confirmedChanges(
  format: SettingsFormat,
  path: string,
  entries: ReadonlyMap<string, Entry>,
  projectDir: string,
): Promise<Change[]> {
  const { hooks, ...rest } = entries.size > 0 ? readSettings(path).settings : {};
  const shared = Object.keys(rest).length > 0 || handlersIn({ hooks }).some(({ ours }) => !ours);
  const { said, unasked } = shared ? await askClient(format, path, projectDir) : {};
  return settingsChanges(format, path, entries, said).map((change) =>
    unasked && change.path === path ? { ...change, note: change.note ?? unasked } : change,
  );
}

/**
 * The steps that leave a settings file with exactly these entries of kit's, and all else as it was. `said` is what
 * the client rejects in it.
 */
export function settingsChanges(
  format: SettingsFormat,
  path: string,
  entries: ReadonlyMap<string, Entry>,
  said?: readonly SettingsFault[],
): Change[] {
  // A file of a client that is not in use is no business of kit's, whatever state it is in.
  if (entries.size === 0 && !mentionsKit(path)) return [];
  const { document, settings } = readSettings(path);
  if (entries.size > 0) refuseUnusable(format, path, mergeFaults(format.faults(settings), said), entries);
  const before = document.text;
  if (format.rejectsBom && entries.size > 0) document.dropBom();
  const wasOurs = handlersIn(settings).filter((handler) => handler.ours);
  const backup = readBackup(path);

  for (const event of new Set([...entries.keys(), ...wasOurs.map((handler) => handler.event)])) {
    reconcileEvent(document, event, entries.get(event), format.trustsByPosition);
    dropIfEmptied(document, ["hooks", event], backup);
    dropIfEmptied(document, ["hooks"], backup);
  }
  if (document.text === before) return [];

  const text = document.isEmptyAt([]) ? emptiedText(document, backup) : document.text;
  const fresh = handlersIn(document.value).filter(
    ({ ours, event, value }) =>
      ours && !wasOurs.some((old) => old.event === event && isDeepStrictEqual(old.value, value)),
  );
  const note =
    fresh.length > 0
      ? format.review?.(
          path,
          fresh.map(({ event }) => event),
        )
      : undefined;
  const changes = fileChange(path, text, document.original).map((change) => ({ ...change, note }));
  return [...(wasOurs.length === 0 ? backupChange(path) : []), ...changes];
}

function mentionsKit(path: string): boolean {
  return existsSync(path) && /kit\\?\/(?:project|user)\.sh/.test(readFileSync(path, "latin1"));
}

/** The file as it was before kit first changed it. */
function readBackup(path: string): JsonDocument | undefined {
  try {
    return existsSync(backupOf(path)) ? new JsonDocument(backupOf(path)) : undefined;
  } catch {
    // It only tells how empty values were spelled, which is no reason to refuse.
    return undefined;
  }
}

/** An empty list or object stays only if the user had it. */
function dropIfEmptied(document: JsonDocument, path: JsonPath, backup: JsonDocument | undefined): void {
  if (!document.isEmptyAt(path)) return;
  if (backup?.isEmptyAt(path)) document.copyFrom(backup, path);
  else document.remove(path);
}

/** What becomes of a file with nothing left in it. One that kit made is removed. */
function emptiedText(document: JsonDocument, backup: JsonDocument | undefined): string | undefined {
  if (backup?.isEmptyAt([])) return backup.original;
  return existsSync(backupOf(document.path)) || linkTarget(document.path) ? document.text : undefined;
}

function reconcileEvent(document: JsonDocument, event: string, entry: Entry | undefined, pinned = false): void {
  const handlers = handlersIn(document.value).filter((handler) => handler.event === event);
  const ours = handlers.filter((handler) => handler.ours);
  const lastForeign = handlers.findLastIndex((handler) => !handler.ours);
  const staying = pinned ? ours.filter((handler) => handlers.indexOf(handler) < lastForeign) : [];
  // A group that someone has added a handler to is theirs now, matcher and all.
  const kept = entry && ours.find((handler) => handler.group.hooks.length === 1);
  if (kept && !isDeepStrictEqual(kept.group, JSON.parse(JSON.stringify(entry))))
    document.set(["hooks", event, kept.groupIndex], entry);

  for (const { groupIndex, index, group } of ours
    .filter((handler) => handler !== kept && !staying.includes(handler))
    .toReversed()) {
    group.hooks.splice(index, 1);
    document.remove(
      group.hooks.length > 0 ? ["hooks", event, groupIndex, "hooks", index] : ["hooks", event, groupIndex],
    );
  }

  const { hooks = {} } = document.value as { hooks?: Record<string, unknown[]> };
  if (entry && !kept && staying.length === 0) document.set(["hooks", event, hooks[event]?.length ?? 0], entry);
}

/** An entry in a file that the client ignores would be a guard that looks installed and is not. */
function refuseUnusable(
  format: SettingsFormat,
  path: string,
  all: readonly SettingsFault[],
  entries: ReadonlyMap<string, Entry>,
): void {
  const inTheWay = new Set(["hooks", ...[...entries.keys()].map((event) => `hooks.${event}`)]);
  const faults = all.filter((fault) => fault.dropsFile || inTheWay.has(fault.place));
  if (faults.length === 0) return;
  const list = faults.map(({ place, problem, cure }) => `  - ${place || "The file"} ${problem}. ${cure}`).join("\n");
  throw new KitError(
    "settings",
    `${format.client.label} would ignore hooks in ${path}, so kit changed nothing:\n${list}`,
  );
}
