import { dirname } from "node:path";
import { attempt, fieldsOf } from "@kit/shared";
import { byteOrderMark } from "../common/doctor/byte-order-mark.ts";
import type { Doctor, DoctorContext, SettingsFile } from "../common/doctor/contract.ts";
import { at, fault, type Finding, inFile, neverMatches, warning } from "../common/doctor/finding.ts";
import { trustFindings } from "../common/doctor/trust.ts";
import { settings } from "./settings.ts";
import { BUILT_IN } from "./settings/tools.ts";
import { isTrusted, trustSource } from "./settings/trust.ts";
import { toGeminiCall } from "./wire/tools.ts";

export const doctor: Doctor = {
  settings,
  tools: { noun: "tool", names: BUILT_IN, tools: true },
  checkMatcher(event, matcher) {
    if (!event.endsWith("ToolUse")) return [];
    return matcher.split("|").flatMap((tool_name) => {
      const { name } = toGeminiCall({ tool_name, tool_input: {} });
      return name === tool_name ? [] : neverMatches(tool_name, "Gemini CLI has its own name for it", `Write ${name}`);
    });
  },
  checkHandler({ value: { timeout } }) {
    if (typeof timeout !== "number" || timeout >= 1000) return [];
    const problem = `A timeout is in milliseconds here, and after ${timeout} of them Gemini CLI goes ahead without the hook.`;
    return at("timeout", fault("timeout", problem, `For ${timeout} seconds, write ${timeout * 1000}.`));
  },
  checkFiles(files, context) {
    const withHooks = files.filter(({ handlers }) => handlers.length > 0);
    const trust = withHooks.length > 0 && attempt(trustSource);
    const readAtStart = [...files.map(({ path }) => path), ...(typeof trust === "string" ? [trust] : [])];
    return [
      ...readAtStart.flatMap((path) => byteOrderMark(path, "Gemini CLI does not start")),
      ...withHooks.flatMap((file) => (file.scope === "user" ? [] : placeFindings(file, context))),
      ...(withHooks.length > 0 ? switchedOff(files) : []),
    ];
  },
};

/** Whether Gemini, started here, loads a project's file at all. */
function placeFindings({ path }: SettingsFile, { cwd }: DoctorContext): Finding[] {
  const folder = dirname(dirname(path));
  const untrusted = fault(
    "trust",
    "Gemini CLI has not been told to trust this folder, so it does not run these hooks.",
    `Start it in ${folder} and trust the folder. --skip-trust starts a session without them.`,
  );
  const elsewhere = warning(
    "entry-invalid",
    `Gemini CLI reads only the settings of the folder that it is started in, so from ${cwd} it skips these hooks without a word.`,
    `Start it in ${folder}.`,
  );
  return [
    ...trustFindings(path, "Gemini CLI", () => isTrusted(folder), untrusted),
    ...inFile(path, cwd === folder ? [] : elsewhere),
  ];
}

/** The last file to say whether hooks are on decides. The lists of disabled ones add up. */
function switchedOff(files: readonly SettingsFile[]): Finding[] {
  const configs = files.map(({ path, content }) => ({ path, config: fieldsOf(content.hooksConfig) }));
  const deciding = configs.findLast(({ config }) => config.enabled !== undefined);
  const allOff = fault("hooks-disabled", "It switches off every hook of Gemini CLI.", "Remove it, or set it to true.");
  const names = new Set(
    files.flatMap(({ handlers }) => handlers.flatMap(({ ours, value }) => (ours ? [value.name] : []))),
  );
  return [
    ...(deciding?.config.enabled === false ? inFile(deciding.path, at("hooksConfig.enabled", allOff)) : []),
    ...configs.flatMap(({ path, config: { disabled } }) =>
      (Array.isArray(disabled) ? disabled : [])
        .filter((name) => names.has(name))
        .map((name) => fault("hooks-disabled", "It switches off kit's entries.", `Take "${name}" out of the list.`))
        .flatMap((remark) => inFile(path, at("hooksConfig.disabled", remark))),
    ),
  ];
}
