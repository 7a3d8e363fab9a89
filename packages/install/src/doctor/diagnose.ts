import { clientsOf, inspectInstalled } from "@kit/runtime/host";
import { checkHook } from "./check-hooks.ts";
import { checkInstallation, checkOrphans } from "./check-installation.ts";
import { checkResident } from "./check-resident.ts";
import { checkRewrites } from "./check-rewrites.ts";
import { checkSettings } from "./check-settings.ts";
import { CLIENT_CHECKS } from "./clients.ts";
import { fault, type Finding, inFile } from "./finding.ts";
import { type InspectOptions, isEnabled, surveyOf } from "../inspect/survey.ts";

export interface Diagnosis {
  projectDir: string;
  /** No finding is a fault. */
  ok: boolean;
  findings: Finding[];
  /** How much was looked at. */
  checked: { settingsFiles: string[]; hooks: number; handWritten: number };
}

/**
 * Finds what makes hooks silently not run, in every scope. It loads kit's enabled hooks and calls none, never runs a
 * hand-written command, and changes no config or settings.
 */
export async function diagnose(options: InspectOptions = {}): Promise<Diagnosis> {
  const survey = surveyOf(options);
  const { projectDir, groups, loader } = survey;
  if (process.platform === "win32") {
    const findings = inFile(projectDir, [
      fault("platform", "kit does not run on native Windows yet.", "Use it inside WSL."),
    ]);
    return { projectDir, ok: false, findings, checked: { settingsFiles: [], hooks: 0, handWritten: 0 } };
  }

  const loaded = await inspectInstalled(survey.installed.filter(isEnabled), loader);
  const settings = await Promise.all(CLIENT_CHECKS.map((checks) => checkSettings(checks, survey)));
  const files = settings.flatMap((one) => one.files);
  const installations = await Promise.all(groups.map((group) => checkInstallation(group, loaded, loader.kitDir)));
  const findings = [
    ...settings.flatMap((one) => one.findings),
    ...installations.flat(),
    ...groups.flatMap(checkResident),
    ...checkOrphans(files, groups),
    ...loaded.flatMap((one) => {
      const configs = groups.find((group) => group.installed.includes(one.installed))?.configs ?? [];
      return checkHook(one, CLIENT_CHECKS, clientsOf(configs), loader.kitDir);
    }),
    ...checkRewrites(loaded, projectDir),
  ];
  return {
    projectDir,
    ok: findings.every(({ severity }) => severity !== "fault"),
    findings,
    checked: {
      settingsFiles: files.map(({ path }) => path),
      hooks: loaded.length,
      handWritten: files.flatMap(({ handlers }) => handlers.filter(({ ours }) => !ours)).length,
    },
  };
}
