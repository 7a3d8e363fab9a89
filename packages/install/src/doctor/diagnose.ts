import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { DOCTORS, type Finding, type SettingsFile } from "@kit/clients/doctor";
import { SETTINGS } from "@kit/clients/settings";
import { clientsOf, inspectInstalled, type Installed, type Loaded } from "@kit/host";
import { kitHome } from "@kit/shared";
import { isSafeToLoad, NOT_LOADED } from "../fresh-clone.ts";
import { type InspectOptions, inventoryOf, isEnabled } from "../inspect/inventory.ts";
import { seenPlugins } from "../inspect/plugins.ts";
import { checkFolders } from "./check-engine.ts";
import { checkHook } from "./check-hooks.ts";
import { checkInstallation, checkOrphans } from "./check-installation.ts";
import { checkPlugins } from "./check-plugins.ts";
import { checkResident } from "./check-resident.ts";
import { checkRewrites } from "./check-rewrites.ts";
import { checkSessions } from "./check-sessions.ts";
import { checkSettings } from "./check-settings.ts";
import { checkVendored, checkVersions } from "./check-versions.ts";
import type { Readers } from "./readers.ts";

export interface Diagnosis {
  projectDir: string;
  /** No finding is a fault. */
  ok: boolean;
  findings: Finding[];
  /** What could not be checked, and why. */
  notes: string[];
  /** How much was looked at. */
  checked: { settingsFiles: string[]; hooks: number; handWritten: number };
}

/**
 * Finds what makes hooks silently not run, in every scope. It loads kit's enabled hooks, but not a fresh clone's, and
 * calls none. It never runs a hand-written command, and changes no config or settings.
 */
export async function diagnose({
  readers,
  ...options
}: InspectOptions & { readers?: Readers } = {}): Promise<Diagnosis> {
  const inventory = inventoryOf(options);
  const { projectDir, groups, loader } = inventory;

  const enabled = inventory.installed.filter(isEnabled);
  const folders = enabled.length > 0 ? checkFolders() : [];
  const hasLog = folders.every(({ file }) => file !== kitHome("logs"));
  // This goes by the age of kit's folder, so it comes before loading hooks, which may create that folder.
  const sessions =
    readers && hasLog ? await Promise.all(DOCTORS.map((doctor) => checkSessions(doctor, projectDir, readers))) : [];
  const loaded = await inspectInstalled(enabled.filter(isSafeToLoad), loader);
  const unloaded = enabled.filter((one) => !isSafeToLoad(one));
  const settings = await Promise.all(DOCTORS.map((doctor) => checkSettings(doctor, inventory, readers)));
  const files = settings.flatMap((one) => one.files);
  const installations = await Promise.all(groups.map((group) => checkInstallation(group, loaded, loader.kitDir)));
  const configsAreValid = installations.flat().every(({ code }) => code !== "config");
  const plugins = seenPlugins(projectDir);
  const findings = [
    ...settings.flatMap((one) => one.findings),
    ...groups.flatMap((group) => checkVersions(group, loaded, loader.kitDir)),
    ...groups.flatMap(checkVendored),
    ...installations.flat(),
    ...groups.flatMap(checkResident),
    ...checkOrphans(files, groups),
    ...[...loaded, ...(configsAreValid ? unloaded.map(asRecorded) : [])].flatMap((one) => {
      const configs = groups.find((group) => group.installed.includes(one.installed))?.configs ?? [];
      return checkHook(one, clientsOf(configs), loader.kitDir);
    }),
    ...folders,
    ...(hasLog ? checkRewrites(loaded, projectDir) : []),
    ...checkPlugins(plugins, projectDir),
    ...sessions.flat(),
  ];
  return {
    projectDir,
    ok: findings.every(({ severity }) => severity !== "fault"),
    findings,
    notes: [
      ...settings.flatMap((one) => one.notes),
      ...importNotes(files, projectDir),
      ...plugins.map(({ name }) => `The hooks of the plugin ${name} were checked only by their latest runs.`),
      ...(unloaded.length > 0 ? [NOT_LOADED] : []),
      ...(readers ? [] : ["Sessions and front matter were not checked: kit doctor does that."]),
    ],
    checked: {
      settingsFiles: files.map(({ path }) => path),
      hooks: enabled.length + plugins.flatMap(({ hooks }) => hooks).length,
      handWritten: files.flatMap(({ handlers }) => handlers.filter(({ ours }) => !ours)).length,
    },
  };
}

/** What can be told of a hook's file without running it. */
function asRecorded(installed: Installed): Loaded {
  const { file = "", declares = [] } = installed.item;
  const path = resolve(installed.projectDir, file);
  return { installed, hooks: [], ...(existsSync(path) ? { specs: declares } : { error: `${path} does not exist.` }) };
}

function importNotes(files: readonly SettingsFile[], projectDir: string): string[] {
  return files.flatMap(({ path, scope, content, handlers }) => {
    const { importer } = SETTINGS.find((settings) => settings.path(scope, projectDir) === path) ?? {};
    const count = handlers.filter((one) => !one.ours && typeof importer?.read(one, content) === "object").length;
    const cure = `kit import${scope === "user" ? " --scope user" : ""}`;
    return count > 0 ? `${count} of the entries in ${path} could have kit's log and merge order: ${cure}` : [];
  });
}
