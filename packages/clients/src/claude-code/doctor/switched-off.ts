import { attempt, fieldsOf } from "@kit/shared";
import type { SettingsFile } from "../../common/doctor/contract.ts";
import { at, fault, type Finding, inFile, warning } from "../../common/doctor/finding.ts";
import { readJsonObject } from "../../common/settings/json-document.ts";
import { claudeStateFile } from "../paths.ts";

/** The variables that switch hooks off, and whether the user's settings can set each. */
const SWITCHES = { CLAUDE_CODE_SIMPLE: true, CLAUDE_CODE_SAFE_MODE: true, CLAUDE_CODE_RESTRICTED: false };

/** What switches every hook off, in settings or in the environment. */
export function switchedOff(files: readonly SettingsFile[], cwd: string): Finding[] {
  const decisive = files.findLast(({ content }) => typeof content.disableAllHooks === "boolean");
  const remark = fault("hooks-disabled", "Every hook is switched off, in all scopes.", 'Remove "disableAllHooks".');
  return [
    ...(decisive?.content.disableAllHooks ? inFile(decisive.path, at("disableAllHooks", remark)) : []),
    ...(files.some(({ handlers }) => handlers.length > 0) ? byVariables(files, cwd) : []),
  ];
}

function byVariables(files: readonly SettingsFile[], cwd: string): Finding[] {
  // The client itself reports a damaged state file, and does not start.
  const state = { path: claudeStateFile(), content: attempt(() => readJsonObject(claudeStateFile())) ?? {} };
  const users = [state, ...files.filter(({ scope }) => scope === "user")];
  return Object.entries(SWITCHES).flatMap(([name, settable]) => {
    const valueIn = ({ content }: typeof state): unknown => fieldsOf(content.env)[name];
    const decisive = settable ? users.findLast((file) => valueIn(file) !== undefined) : undefined;
    const off = `Every hook is switched off by ${name}`;
    if (decisive && isOn(valueIn(decisive)))
      return inFile(decisive.path, at(`env.${name}`, fault("hooks-disabled", `${off}.`, "Remove it.")));
    if (!decisive && isOn(process.env[name]))
      return inFile(cwd, fault("hooks-disabled", `${off}, which is set in this environment.`, "Unset it."));
    const problem = `${name} switches every hook off where it applies. Claude Code does not take it from this file at present.`;
    return files
      .filter((file) => isOn(valueIn(file)))
      .flatMap(({ path }) => inFile(path, at(`env.${name}`, warning("hooks-disabled", problem, "Remove it."))));
  });
}

function isOn(value: unknown): boolean {
  return /^(?:1|true|yes|on)$/i.test(String(value).trim());
}
