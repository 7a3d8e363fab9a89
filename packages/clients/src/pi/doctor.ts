import { join, resolve } from "node:path";
import { messageOf } from "@kit/shared";
import type { Doctor, SettingsFile } from "../common/doctor/contract.ts";
import { at, fault, type Finding, inFile, warning } from "../common/doctor/finding.ts";
import { trustFindings } from "../common/doctor/trust.ts";
import { isStringList } from "../common/servers/read-config.ts";
import { withHome } from "./paths.ts";
import { settings } from "./settings.ts";
import { isTrusted, readOwn } from "./settings/trust.ts";
import { BUILT_IN } from "./wire/tools.ts";

export const doctor: Doctor = {
  settings,
  tools: { noun: "tool", names: BUILT_IN, tools: true },
  checkFiles: (files, { cwd }) =>
    files
      .filter(({ handlers }) => handlers.length > 0)
      .flatMap((file) => [...(file.scope === "user" ? [] : placeFindings(file, cwd)), ...switchedOff(file)]),
};

/** Whether pi, started here, loads a project's shim at all. */
function placeFindings({ path }: SettingsFile, cwd: string): Finding[] {
  const folder = resolve(path, "../../..");
  const untrusted = fault(
    "trust",
    "pi has not been told to trust this folder, so it skips these hooks without a word.",
    `Start it in ${folder} and trust the folder. --approve does that for one run.`,
  );
  const elsewhere = warning(
    "entry-invalid",
    `pi loads only the extensions of the folder that it is started in, so from ${cwd} it skips these hooks without a word.`,
    `Start it in ${folder}.`,
  );
  return [
    ...trustFindings(path, "pi", () => isTrusted(folder), untrusted),
    ...inFile(path, resolve(cwd) === folder ? [] : elsewhere),
  ];
}

/** `pi config` switches an extension off by a line in the settings beside its folder. */
function switchedOff({ path }: SettingsFile): Finding[] {
  const folder = resolve(path, "../..");
  const file = join(folder, "settings.json");
  let extensions: unknown;
  try {
    ({ extensions } = readOwn("settings.json", folder));
  } catch (error) {
    const problem = "kit cannot tell whether it switches off kit's extension.";
    return inFile(file, warning("hooks-disabled", problem, messageOf(error)));
  }
  const isShim = (name: string): boolean => name === "kit.js" || resolve(folder, withHome(name)) === resolve(path);
  return (isStringList(extensions) ? extensions : [])
    .filter((line) => /^[-!]/.test(line) && isShim(line.slice(1)))
    .map((line) => fault("hooks-disabled", "It switches off kit's extension.", `Take "${line}" out of the list.`))
    .flatMap((remark) => inFile(file, at("extensions", remark)));
}
