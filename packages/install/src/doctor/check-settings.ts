import { existsSync } from "node:fs";
import { allEventNames, type Client, isRecord, messageOf } from "@kit/runtime/engine";
import { ancestors, isUsersOwn } from "@kit/runtime/host";
import type { Scope } from "@kit/types/config";
import { type Handler, handlersIn, readSettings } from "../settings.ts";
import type { ClientChecks, SettingsFile } from "./client-checks.ts";
import { at, fault, type Finding, inFile, type Remark, warning } from "./finding.ts";
import { misspelt } from "./patterns.ts";
import type { Survey } from "../inspect/survey.ts";

/** Checks each of a client's settings files that bears on the folder, whoever wrote their entries. */
export async function checkSettings(
  checks: ClientChecks,
  survey: Survey,
): Promise<{ files: SettingsFile[]; findings: Finding[] }> {
  const { format } = checks;
  const files: SettingsFile[] = [];
  const findings: Finding[] = [];
  for (const { scope, projectDir } of placesOf(survey)) {
    const path = format.path(scope, projectDir);
    if (files.some((file) => file.path === path)) continue;
    try {
      const { settings } = readSettings(path);
      if (existsSync(path)) files.push({ path, scope, projectDir, settings, handlers: handlersIn(settings) });
    } catch (error) {
      const problem = `${format.client.label} ignores this whole file.`;
      findings.push(...inFile(path, [fault("file-dropped", problem, messageOf(error))]));
    }
  }
  findings.push(...files.flatMap((file) => inFile(file.path, fileRemarks(checks, file))), ...checks.overall(files));
  findings.push(...((await checks.ask?.(files, survey.cwd, findings)) ?? []));
  return { files, findings };
}

/** A client may be started in any folder from the outermost project's down to this one. */
function placesOf({ cwd, projectDir, groups }: Survey): { scope: Scope; projectDir: string }[] {
  const outermost = groups.find((group) => group.scope === "project")?.projectDir ?? projectDir;
  const folders = ancestors(cwd).filter((folder) => folder.length >= outermost.length && !isUsersOwn(folder));
  return [
    { scope: "user", projectDir },
    ...folders
      .toReversed()
      .flatMap((folder) => (["project", "local"] as const).map((scope) => ({ scope, projectDir: folder }))),
  ];
}

function fileRemarks(checks: ClientChecks, file: SettingsFile): Remark[] {
  const { client } = checks.format;
  const invalid = checks.format.faults(file.settings).flatMap(({ place, problem, cure, dropsFile }) => {
    const lost = dropsFile ? "this whole file" : "this entry";
    const remark = fault(
      dropsFile ? "file-dropped" : "entry-invalid",
      `It ${problem}, so ${client.label} ignores ${lost}.`,
      cure,
    );
    return at(place, [remark]);
  });
  const handWritten = file.handlers.filter(({ ours, event }) => !ours && Object.hasOwn(client.events, event));
  const groups = new Map(handWritten.map((handler) => [groupPlace(handler), handler]));
  return [
    ...invalid,
    ...eventRemarks(client, file.settings),
    ...[...groups].flatMap(([place, { event, group }]) =>
      typeof group.matcher === "string" ? at(`${place}.matcher`, checks.matcher(event, group.matcher)) : [],
    ),
    ...handWritten.flatMap((handler) =>
      [...at("timeout", timeoutRemarks(handler.value.timeout)), ...checks.handler(handler, file)].map((remark) => ({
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
function timeoutRemarks(timeout: unknown): Remark[] {
  if (typeof timeout !== "number" || timeout < 1000 || (timeout <= 3600 && timeout % 500 !== 0)) return [];
  const problem = `A timeout is in seconds, so ${timeout} lets a stuck hook stall the agent for ${Math.round(timeout / 60)} minutes.`;
  return [fault("timeout", problem, `For ${timeout} milliseconds, write ${timeout / 1000}.`)];
}
