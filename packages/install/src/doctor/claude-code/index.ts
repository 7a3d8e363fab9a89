import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { findProgram } from "@kit/runtime/host";
import { claudeCodeSettings } from "../../clients/claude-code/index.ts";
import type { ClientChecks, SettingsFile } from "../client-checks.ts";
import { at, fault, type Finding, inFile } from "../finding.ts";
import { handlerRemarks } from "./handler.ts";
import { matcherRemarks, tools, values } from "./matcher.ts";

export const claudeCodeChecks: ClientChecks = {
  format: claudeCodeSettings,
  tools,
  values,
  matcher: matcherRemarks,
  handler: handlerRemarks,
  overall: (files) => [...switchedOff(files), ...tooOld(files)],
};

function switchedOff(files: readonly SettingsFile[]): Finding[] {
  const decisive = files.findLast(({ settings }) => typeof settings.disableAllHooks === "boolean");
  if (!decisive?.settings.disableAllHooks) return [];
  const remark = fault("hooks-disabled", "Every hook is switched off, in all scopes.", 'Remove "disableAllHooks".');
  return inFile(decisive.path, at("disableAllHooks", [remark]));
}

function tooOld(files: readonly SettingsFile[]): Finding[] {
  const relying = files.find(({ handlers }) => handlers.some(({ value }) => value.onFailure === "block"));
  const claude = relying && findProgram("claude");
  if (!claude) return [];
  const { stdout } = spawnSync(claude, ["--version"], { encoding: "utf8", timeout: 10_000, killSignal: "SIGKILL" });
  const version = /\d+\.\d+\.\d+/.exec(stdout ?? "")?.[0];
  const manifest = createRequire(import.meta.url)("@kit/types/package.json") as { claudeCodeCompat: { min: string } };
  const { min } = manifest.claudeCodeCompat;
  if (!version || version.localeCompare(min, "en", { numeric: true }) >= 0) return [];
  const problem = `Claude Code ${version} ignores "onFailure", so a guard that hangs or crashes lets the call through.`;
  return inFile(
    relying.path,
    at("onFailure", [fault("client-version", problem, `Upgrade ${claude} to ${min} or later.`)]),
  );
}
