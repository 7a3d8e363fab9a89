import { existsSync } from "node:fs";
import { allEventNames } from "@kit/clients";
import {
  at,
  type Doctor,
  fault,
  type Finding,
  inFile,
  type Location,
  misspelt,
  type OtherFile,
  type Remark,
  type SettingsFile,
  warning,
} from "@kit/clients/doctor";
import { readJsonObject, type Settings, type SettingsFault } from "@kit/clients/settings";
import { ancestors, fieldsOf, isUsersOwn, messageOf } from "@kit/shared";
import { findClient } from "../find-client.ts";
import type { Inventory } from "../inspect/inventory.ts";
import { askClient, type ClientAnswer, faultsIn } from "../settings-faults.ts";
import type { Readers } from "./readers.ts";

/** Checks each file that a client reads hooks from for the folder, whoever wrote its handlers. */
export async function checkSettings(
  doctor: Doctor,
  inventory: Inventory,
  readers: Readers | undefined,
): Promise<{ files: SettingsFile[]; findings: Finding[]; notes: string[] }> {
  const { settings } = doctor;
  const { cwd, projectDir } = inventory;
  const program = settings.program && findClient(settings.program.name, projectDir);
  const context = { cwd, projectDir, program, parseYaml: readers?.parseYaml };
  const sources = locationsOf(inventory).flatMap((location): (Location & Partial<OtherFile> & { path: string })[] => [
    { ...location, path: settings.path(location.scope, location.projectDir) },
    ...(doctor.otherFiles?.(location, context) ?? []).map((other) => ({ ...location, ...other })),
  ]);
  const files: SettingsFile[] = [];
  const findings: Finding[] = [];
  for (const [index, { read, ...source }] of sources.entries()) {
    if (sources.findIndex(({ path }) => path === source.path) < index || !existsSync(source.path)) continue;
    try {
      const content = read ? { hooks: read() } : readJsonObject(source.path, settings);
      if (!read || content.hooks) files.push({ ...source, content, handlers: settings.handlersIn(content) });
    } catch (error) {
      const problem = `${settings.client.label} ignores ${whole(source)}.`;
      findings.push(...inFile(source.path, fault("file-dropped", problem, messageOf(error))));
    }
  }
  const answers = await Promise.all(
    files.map(async ({ path, kind }): Promise<ClientAnswer> => (kind ? {} : askClient(settings, path, projectDir))),
  );
  for (const [index, file] of files.entries())
    findings.push(...inFile(file.path, fileRemarks(doctor, file, files, answers[index]?.rejected)));
  findings.push(...((await doctor.checkFiles?.(files, context, findings)) ?? []));
  return { files, findings, notes: [...new Set(answers.flatMap(({ whyNotAsked }) => whyNotAsked ?? []))] };
}

function whole({ kind }: Pick<SettingsFile, "kind">): string {
  return kind ? "every hook in this file" : "this whole file";
}

/** A client may be started in any folder from the outermost project's down to this one. */
function locationsOf({ cwd, projectDir, groups }: Inventory): Location[] {
  const outermost = groups.find((group) => group.scope === "project")?.projectDir ?? projectDir;
  const folders = ancestors(cwd).filter((folder) => folder.length >= outermost.length && !isUsersOwn(folder));
  return [
    { scope: "user", projectDir },
    ...folders
      .toReversed()
      .flatMap((folder) => (["project", "local"] as const).map((scope) => ({ scope, projectDir: folder }))),
  ];
}

/** `rejected` is what the installed client rejects in the file. */
function fileRemarks(
  doctor: Doctor,
  file: SettingsFile,
  all: readonly SettingsFile[],
  rejected?: SettingsFault[],
): Remark[] {
  const { client } = doctor.settings;
  const faults = faultsIn(doctor.settings, file.content, rejected);
  // Of two findings about one event, the one that says more stays.
  const events = eventRemarks(doctor.settings, file.content).filter(
    ({ place, severity }) =>
      !faults.some((one) =>
        severity === "fault" ? one.strayEvent !== undefined && one.strayEvent === place : one.place === place,
      ),
  );
  const invalid = faults.flatMap(({ place, problem, cure, dropsFile }): Remark[] => {
    if (events.some((one) => one.place === place)) return [];
    const text = `It ${problem}, so ${client.label} ignores ${dropsFile ? whole(file) : "this entry"}.`;
    const severity = dropsFile || place.startsWith("hooks") ? fault : warning;
    return [{ ...severity(dropsFile ? "file-dropped" : "entry-invalid", text, cure), place: place || undefined }];
  });
  const handWritten = file.handlers.filter(({ ours, event }) => !ours && Object.hasOwn(client.events, event));
  const matchers = new Map(handWritten.map((handler) => [handler.matcherPlace, handler]));
  return [
    ...invalid,
    ...events,
    ...[...matchers].flatMap(([place, { event, matcher }]) =>
      typeof matcher === "string" ? at(place, doctor.checkMatcher?.(event, matcher) ?? []) : [],
    ),
    ...handWritten.flatMap((handler) => {
      const remarks = doctor.checkHandler?.(handler, file, all) ?? [];
      return remarks.map((one) => ({ ...one, place: `${handler.place}.${one.place}` }));
    }),
  ];
}

function eventRemarks({ client: { events, label }, eventNames }: Settings, content: Record<string, unknown>): Remark[] {
  const names = eventNames ?? Object.keys(events);
  const outside = names.filter((name) => name in content);
  const unknown = Object.keys(fieldsOf(content.hooks)).filter((name) => !names.includes(name));
  const neverFires = (why: string, cure: string): Remark => fault("unknown-event", `${why}, so it never fires.`, cure);
  function unknownEvent(name: string): Remark {
    if (Object.hasOwn(events, name))
      return neverFires(`${label} has another name for ${name}`, `Use one of: ${names.join(", ")}.`);
    if (allEventNames().includes(name)) return neverFires(`${label} has no ${name} event`, "Remove it.");
    const meant = misspelt(name, names);
    if (meant) return neverFires(`"${name}" is not an event`, `Use "${meant}".`);
    // It may be an event of a client that is newer than kit.
    return warning("unknown-event", `"${name}" is not an event that kit knows.`, `Check that ${label} has it.`);
  }
  return [
    ...outside.flatMap((name) => at(name, neverFires(`${name} is outside "hooks"`, 'Move it into "hooks".'))),
    ...unknown.flatMap((name) => at(`hooks.${name}`, unknownEvent(name))),
  ];
}
