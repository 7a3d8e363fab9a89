import { existsSync } from "node:fs";
import { allEventNames, type Client } from "@kit/clients";
import { ancestors, isRecord, isUsersOwn, messageOf } from "@kit/shared";
import { type Answer, askClient, mergeFaults } from "../clients/file-faults.ts";
import type { SettingsFault } from "../clients/settings-format.ts";
import { type Handler, handlersIn, readSettings } from "../settings.ts";
import type { ClientChecks, Embedding, Location, SettingsFile } from "./client-checks.ts";
import { at, fault, type Finding, inFile, type Remark, warning } from "./finding.ts";
import { misspelt } from "./patterns.ts";
import type { Readers } from "./readers.ts";
import type { Inventory } from "../inspect/inventory.ts";

/** Checks each file that a client reads hooks from for the folder, whoever wrote their entries. */
export async function checkSettings(
  checks: ClientChecks,
  inventory: Inventory,
  readers: Readers | undefined,
): Promise<{ files: SettingsFile[]; findings: Finding[]; notes: string[] }> {
  const { format } = checks;
  const sources = placesOf(inventory).flatMap((location): (Location & Partial<Embedding> & { path: string })[] => [
    { ...location, path: format.path(location.scope, location.projectDir) },
    ...checks.embeddings(location, readers).map((embedding) => ({ ...location, ...embedding })),
  ]);
  const files: SettingsFile[] = [];
  const findings: Finding[] = [];
  for (const [index, { read, ...source }] of sources.entries()) {
    if (sources.findIndex(({ path }) => path === source.path) < index || !existsSync(source.path)) continue;
    try {
      const settings = read ? { hooks: read() } : readSettings(source.path).settings;
      if (!read || settings.hooks) files.push({ ...source, settings, handlers: handlersIn(settings) });
    } catch (error) {
      const problem = `${format.client.label} ignores ${whole(source)}.`;
      findings.push(...inFile(source.path, [fault("file-dropped", problem, messageOf(error))]));
    }
  }
  const answers = await Promise.all(
    files.map(async ({ path, kind }): Promise<Answer> => (kind ? {} : askClient(format, path, inventory.projectDir))),
  );
  findings.push(
    ...files.flatMap((file, index) => inFile(file.path, fileRemarks(checks, file, files, answers[index]?.said))),
    ...checks.overall(
      files.filter(({ kind }) => !kind),
      inventory,
    ),
  );
  findings.push(...((await checks.ask?.(files, inventory, findings)) ?? []));
  return { files, findings, notes: [...new Set(answers.flatMap(({ unasked }) => unasked ?? []))] };
}

function whole({ kind }: Pick<SettingsFile, "kind">): string {
  return kind ? "every hook in this file" : "this whole file";
}

/** A client may be started in any folder from the outermost project's down to this one. */
function placesOf({ cwd, projectDir, groups }: Inventory): Location[] {
  const outermost = groups.find((group) => group.scope === "project")?.projectDir ?? projectDir;
  const folders = ancestors(cwd).filter((folder) => folder.length >= outermost.length && !isUsersOwn(folder));
  return [
    { scope: "user", projectDir },
    ...folders
      .toReversed()
      .flatMap((folder) => (["project", "local"] as const).map((scope) => ({ scope, projectDir: folder }))),
  ];
}

/** `said` is what the installed client rejects in the file. */
function fileRemarks(
  checks: ClientChecks,
  file: SettingsFile,
  all: readonly SettingsFile[],
  said?: SettingsFault[],
): Remark[] {
  const { client } = checks.format;
  const faults = mergeFaults(checks.format.faults(file.settings), said);
  // Of two findings about one event, the one that says more stays.
  const events = eventRemarks(client, file.settings).filter(
    ({ place, severity }) =>
      !faults.some((one) =>
        severity === "fault" ? one.dropsFile && one.problem.startsWith(`has ${place} `) : one.place === place,
      ),
  );
  const invalid = faults.flatMap(({ place, problem, cure, dropsFile }): Remark[] => {
    if (events.some((one) => one.place === place)) return [];
    const text = `It ${problem}, so ${client.label} ignores ${dropsFile ? whole(file) : "this entry"}.`;
    const severity = dropsFile || place.startsWith("hooks") ? fault : warning;
    return [{ ...severity(dropsFile ? "file-dropped" : "entry-invalid", text, cure), place: place || undefined }];
  });
  const handWritten = file.handlers.filter(({ ours, event }) => !ours && Object.hasOwn(client.events, event));
  const groups = new Map(handWritten.map((handler) => [groupPlace(handler), handler]));
  return [
    ...invalid,
    ...events,
    ...[...groups].flatMap(([place, { event, group }]) =>
      typeof group.matcher === "string" ? at(`${place}.matcher`, checks.matcher(event, group.matcher)) : [],
    ),
    ...handWritten.flatMap((handler) =>
      [...at("timeout", timeoutRemarks(handler.value)), ...checks.handler(handler, file, all)].map((remark) => ({
        ...remark,
        place: `${groupPlace(handler)}.hooks[${handler.index}].${remark.place}`,
      })),
    ),
  ];
}

function groupPlace({ event, groupIndex }: Handler): string {
  return `hooks.${event}[${groupIndex}]`;
}

function eventRemarks({ events, label }: Client, settings: Record<string, unknown>): Remark[] {
  const names = Object.keys(events);
  const outside = names.filter((name) => name in settings);
  const unknown = Object.keys(isRecord(settings.hooks) ? settings.hooks : {}).filter((name) => !names.includes(name));
  return [
    ...outside.flatMap((name) =>
      at(name, [fault("unknown-event", `${name} is outside "hooks", so it never fires.`, 'Move it into "hooks".')]),
    ),
    ...unknown.flatMap((name) => {
      if (allEventNames().includes(name))
        return at(`hooks.${name}`, [
          fault("unknown-event", `${label} has no ${name} event, so it never fires.`, "Remove it."),
        ]);
      const meant = misspelt(name, names);
      // It may be an event of a client that is newer than kit.
      const remark = meant
        ? fault("unknown-event", `"${name}" is not an event, so it never fires.`, `Use "${meant}".`)
        : warning("unknown-event", `"${name}" is not an event that kit knows.`, `Check that ${label} has it.`);
      return at(`hooks.${name}`, [remark]);
    }),
  ];
}

/** People who mean a long time write 1200 or 1800, not 1000 or 1500. */
function timeoutRemarks({ timeout, async, asyncRewake }: Handler["value"]): Remark[] {
  // Nobody waits for these.
  if (async === true || asyncRewake === true) return [];
  if (typeof timeout !== "number" || timeout < 1000 || (timeout <= 3600 && timeout % 500 !== 0)) return [];
  const problem = `A timeout is in seconds, so ${timeout} lets a stuck hook stall the agent for ${Math.round(timeout / 60)} minutes.`;
  return [fault("timeout", problem, `For ${timeout} milliseconds, write ${timeout / 1000}.`)];
}
