import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { attempt, fieldsOf, isRecord } from "@kit/shared";
import { type Change, fileChange, linkTarget } from "./change.ts";
import { isKitCommand } from "./command.ts";
import type { JsonOptions } from "./comments.ts";
import type { Entry, Handler, Settings } from "./contract.ts";
import { JsonDocument, type JsonPath } from "./json-document.ts";

interface GroupOptions extends JsonOptions {
  /** The client trusts a handler by its position in the file, so moving someone else's would switch it off. */
  keepPositions?: boolean;
  /** The client ignores a file that starts with a byte-order mark. */
  dropBom?: boolean;
}

interface GroupedHandler extends Handler {
  group: { hooks: unknown[] };
  groupIndex: number;
  index: number;
}

/**
 * Reads and edits settings of the form `{ "hooks": { "<event>": [{ "matcher": …, "hooks": [<handler>] }] } }`. kit shares
 * such a file with others, so its entry is a group of its own and every other byte stays.
 */
export function matcherGroups(options: GroupOptions = {}): Required<Pick<Settings, "handlersIn" | "plan">> {
  return { handlersIn, plan: (path, entries, backup) => plan(path, entries, backup, options) };
}

/** Takes handlers out of a file. With `keepPositions`, an emptied group stays if a later one would otherwise move. */
export function removeHandlers(path: string, places: readonly string[], options: GroupOptions = {}): Change[] {
  const document = new JsonDocument(path, options);
  const leaving = handlersIn(document.value).filter(({ place }) => places.includes(place));
  for (const { event, groupIndex, index } of leaving.toReversed()) {
    document.remove(["hooks", event, groupIndex, "hooks", index]);
    const isAhead = handlersIn(document.value).some((other) => other.event === event && other.groupIndex > groupIndex);
    if (document.isEmptyAt(["hooks", event, groupIndex, "hooks"]) && !(options.keepPositions && isAhead))
      document.remove(["hooks", event, groupIndex]);
    dropIfEmptied(document, ["hooks", event], undefined);
    dropIfEmptied(document, ["hooks"], undefined);
  }
  return leaving.length > 0 ? fileChange(path, document.text, document.original) : [];
}

/** The group that holds a handler of a parsed file. */
export function groupOf({ place }: Handler, content: unknown): object {
  return handlersIn(content).find((handler) => handler.place === place)?.group ?? {};
}

function handlersIn(content: unknown): GroupedHandler[] {
  return Object.entries(fieldsOf(fieldsOf(content).hooks)).flatMap(([event, groups]) =>
    objectsIn(groups).flatMap(([groupIndex, group]) =>
      objectsIn(group.hooks).map(([index, value]) => ({
        event,
        value,
        ours: isKitCommand(value.command),
        place: `hooks.${event}[${groupIndex}].hooks[${index}]`,
        matcher: group.matcher,
        matcherPlace: `hooks.${event}[${groupIndex}].matcher`,
        group: group as GroupedHandler["group"],
        groupIndex,
        index,
      })),
    ),
  );
}

function objectsIn(list: unknown): [index: number, item: Record<string, unknown>][] {
  return Array.isArray(list) ? list.flatMap((item, index) => (isRecord(item) ? [[index, item]] : [])) : [];
}

function plan(path: string, entries: ReadonlyMap<string, Entry>, backupPath: string, options: GroupOptions): Change[] {
  const document = new JsonDocument(path, options);
  const before = document.text;
  // The backup only shows which empty values the user had, so a damaged one is no reason to refuse.
  const backup = existsSync(backupPath) ? attempt(() => new JsonDocument(backupPath, options)) : undefined;
  if (options.dropBom && entries.size > 0) document.dropBom();
  const oldEvents = handlersIn(document.value).flatMap(({ ours, event }) => (ours ? event : []));
  for (const event of new Set([...entries.keys(), ...oldEvents])) {
    setEntry(document, event, entries.get(event), options);
    dropIfEmptied(document, ["hooks", event], backup);
    dropIfEmptied(document, ["hooks"], backup);
  }
  if (document.text === before) return [];
  if (!document.isEmptyAt([])) return fileChange(path, document.text, document.original);

  // Nothing is left in the file, so it is removed if kit made it.
  const ifUsers = existsSync(backupPath) || linkTarget(path) ? document.text : undefined;
  return fileChange(path, backup?.isEmptyAt([]) ? backup.original : ifUsers, document.original);
}

/** An empty list or object stays only if the user had it. */
function dropIfEmptied(document: JsonDocument, path: JsonPath, backup: JsonDocument | undefined): void {
  if (!document.isEmptyAt(path)) return;
  if (backup?.isEmptyAt(path)) document.copyFrom(backup, path);
  else document.remove(path);
}

function setEntry(document: JsonDocument, event: string, entry: Entry | undefined, options: GroupOptions): void {
  const handlers = handlersIn(document.value).filter((handler) => handler.event === event);
  const ours = handlers.filter((handler) => handler.ours);
  const lastForeign = handlers.findLastIndex((handler) => !handler.ours);
  const pinned = options.keepPositions ? ours.filter((handler) => handlers.indexOf(handler) < lastForeign) : [];
  // A group that someone has added a handler to is theirs now, matcher and all.
  const reused = entry && ours.find((handler) => handler.group.hooks.length === 1);
  if (reused && !isDeepStrictEqual(reused.group, JSON.parse(JSON.stringify(entry))))
    document.set(["hooks", event, reused.groupIndex], entry);

  const leaving = ours.filter((handler) => handler !== reused && !pinned.includes(handler));
  for (const { groupIndex, index, group } of leaving.toReversed()) {
    group.hooks.splice(index, 1);
    document.remove(["hooks", event, groupIndex, ...(group.hooks.length > 0 ? ["hooks", index] : [])]);
  }

  const { hooks = {} } = document.value as { hooks?: Record<string, unknown[]> };
  if (entry && !reused && pinned.length === 0) document.set(["hooks", event, hooks[event]?.length ?? 0], entry);
}
