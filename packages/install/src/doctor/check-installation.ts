import { spawnSync } from "node:child_process";
import { isDeepStrictEqual } from "node:util";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DOCTORS, fault, type Finding, inFile, type Remark, type SettingsFile, warning } from "@kit/clients/doctor";
import { type Change, SETTINGS } from "@kit/clients/settings";
import { type Group, hasSource, type Loaded } from "@kit/host";
import { configPath, findProgram, isWindows, isWithin, KitError, messageOf, readText } from "@kit/shared";
import { isEnabled } from "../inspect/inventory.ts";
import { FIND_KIT } from "../launcher/find-kit.ts";
import { shLauncher } from "../launcher/sh.ts";
import { launcherFiles, launcherPath } from "../launcher.ts";
import { BACKUP_ENDING } from "../settings.ts";
import { type Setup, setupOf } from "../setup.ts";
import { isAsSynced, wasSetUpHere } from "../stamp.ts";
import { sync } from "../sync.ts";
import { checkAnswers, missingTemplates } from "./check-engine.ts";

/** Checks the way from a client's settings to a group's hooks: the entries, the launcher and the kit that it starts. */
export async function checkInstallation(group: Group, loaded: readonly Loaded[], kitDir?: string): Promise<Finding[]> {
  const { scope, projectDir, configs, errors } = group;
  const setup = setupOf(scope, projectDir);
  if (errors.length > 0) return errors.flatMap((error) => unreadable(error, setup));
  if (configs.length === 0) return [];
  const startFindings = group.installed.some(isEnabled) ? await checkStart(group, setup, kitDir) : [];
  if (!kitDir) return startFindings;
  try {
    const { changes } = await sync({ cwd: projectDir, scope, kitDir, loaded, dryRun: true });
    // What a template declares changes only with kit.
    const differing = loaded.filter(
      ({ installed, specs }) => specs && !isDeepStrictEqual(JSON.parse(JSON.stringify(specs)), installed.item.declares),
    );
    const isUpgrade = differing.length > 0 && differing.every(({ installed }) => installed.item.template !== undefined);
    const hooksAreSame = configs.every(
      ({ path }) => isAsSynced(setup.dir, path) && (isUpgrade || !changes.some((change) => change.path === path)),
    );
    const remarksOn = (change: Change): Remark[] => changeRemarks(change, group, setup, hooksAreSame);
    return [...changes.flatMap((change) => inFile(change.path, remarksOn(change))), ...startFindings];
  } catch (error) {
    if (!(error instanceof KitError)) throw error;
    // A settings file that cannot be used has findings of its own. A file in a shim's place has none.
    const aboutSettings = SETTINGS.some(
      (settings) => !settings.glue && setup.scopes.some((one) => error.file === settings.path(one, projectDir)),
    );
    return aboutSettings ? startFindings : [...unreadable(error, setup), ...startFindings];
  }
}

/** Finds kit's entries in shared settings that have no config. In local ones they are left from another branch, and harmless. */
export function checkOrphans(files: readonly SettingsFile[], groups: readonly Group[]): Finding[] {
  return files.flatMap(({ path, scope, projectDir, handlers }) => {
    const configured = groups.some(
      (group) =>
        group.scope === scope &&
        isWithin(projectDir, group.projectDir) &&
        group.configs.length + group.errors.length > 0,
    );
    if (scope === "local" || configured || !handlers.some((handler) => handler.ours)) return [];
    const problem = `It has kit's entries, but ${configPath(scope, projectDir)} is missing.`;
    return inFile(path, fault("out-of-step", problem, `Restore it, or run: kit uninstall --all${scopeFlag(scope)}`));
  });
}

function scopeFlag(scope: string): string {
  return scope === "user" ? " --scope user" : "";
}

function unreadable(error: unknown, { scopes, projectDir, dir }: Setup): Finding[] {
  const named = error instanceof KitError ? error.file : (error as NodeJS.ErrnoException).path;
  const file = scopes.map((scope) => configPath(scope, projectDir)).find((path) => path === named);
  return inFile(file ?? dir, fault("config", "kit cannot use this config.", messageOf(error)));
}

function changeRemarks(
  { path, internal }: Change,
  { configs, projectDir }: Group,
  setup: Setup,
  hooksAreSame: boolean,
): Remark[] {
  if (internal || path.endsWith(BACKUP_ENDING)) return [];
  const cure = `Run: kit install${scopeFlag(setup.kind)}`;
  const state = existsSync(path) ? "out of date" : "missing";
  if (!hooksAreSame && configs.some((config) => config.path === path))
    return [fault("out-of-step", "A hook file now declares something other than what is recorded here.", cure)];
  // A file that an earlier kit wrote for the same hooks still works, so this is only a warning.
  if (hooksAreSame && existsSync(path) && isAsSynced(setup.dir, path))
    return [warning("out-of-step", "It was written by another version of kit.", cure)];
  if (
    launcherFiles(setup.kind).some(([name]) => path === join(setup.dir, "kit", name)) &&
    (existsSync(path) || !isFromBeforeWindows(setup))
  )
    return [fault("out-of-step", `The launcher is ${state}.`, cure)];
  const scope = setup.scopes.find((one) => SETTINGS.some((settings) => settings.path(one, projectDir) === path));
  const isFresh = !wasSetUpHere(setup.dir);
  // A fresh clone never has kit's lines in .git/info/exclude, so their absence is normal.
  if (!scope && isFresh && !isWithin(path, setup.dir)) return [];
  if (!scope) return [warning("out-of-step", `This support file is ${state}.`, cure)];
  const ownLocal = configs.find((one) => one.path === configPath("local", projectDir));
  if (scope !== "local" || ownLocal?.config.hooks.some(hasSource))
    return [fault("out-of-step", "kit's entries are out of step with its config.", cure)];
  // Local settings then only repeat the project's entries.
  const doctor = DOCTORS.find(({ settings }) => settings.path("local", projectDir) === path);
  return doctor?.checkLocalCopy?.(projectDir, isFresh) ?? [];
}

/** The launcher for sh is as an earlier kit wrote it, so it is no fault that those for Windows are missing. */
function isFromBeforeWindows(setup: Setup): boolean {
  return readText(launcherPath(setup))?.includes(`${setup.kind}.cjs`) === false;
}

/** Checks the kit that the launcher would start. In a fresh clone that may be the clone's own code, so it is not run. */
async function checkStart(group: Group, setup: Setup, kitDir: string | undefined): Promise<Finding[]> {
  const notFound = (problem: string, cure: string, remark = fault): Finding[] =>
    inFile(launcherPath(setup), remark("kit-not-found", problem, cure));
  if (!findProgram("node"))
    return notFound("node is not on PATH, so the launcher cannot start kit.", "Install Node 20.19 or later.");
  const started = startedKit(setup);
  if (!started) {
    // A fresh clone has not been given kit's packages yet.
    const remark = setup.kind === "project" && !existsSync(join(setup.dir, "node_modules")) ? warning : fault;
    const cure = `Run: kit install${scopeFlag(setup.kind)}`;
    return notFound("The launcher cannot find kit on this machine.", cure, remark);
  }
  const mayRun = setup.kind === "user" || wasSetUpHere(setup.dir);
  return [...missingTemplates(group, started, kitDir), ...(mayRun ? await checkAnswers(group, started) : [])];
}

/** Runs kit's own text of the launcher, not the file on disk, and has it name the kit that it would start. */
export function startedKit(setup: Setup): string | undefined {
  if (isWindows) {
    const code = `{${FIND_KIT}\nprocess.stdout.write(findKit(...process.argv.slice(1)) ?? "")}`;
    const { stdout } = spawnSync(process.execPath, ["-e", code, setup.kind, setup.projectDir], { encoding: "utf8" });
    return stdout || undefined;
  }
  const probe = `exec 3>/dev/null 4>&1\n${shLauncher(setup.kind).replace('exec node "$@"', String.raw`exec >&4 printf '%s\n' "$@"`)}`;
  const args = ["-c", probe, "sh", "", "", setup.projectDir];
  const { stdout } = spawnSync("/bin/sh", args, { encoding: "utf8", input: "" });
  return /^(.+)\/dist\/hook\.cjs$/m.exec(stdout)?.[1];
}
