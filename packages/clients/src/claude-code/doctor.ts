import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { spawnArguments } from "@kit/shared";
import type { Doctor, SettingsFile } from "../common/doctor/contract.ts";
import { at, fault, type Finding, inFile } from "../common/doctor/finding.ts";
import type { ClientProgram } from "../common/settings/contract.ts";
import { withFrontMatter } from "./doctor/front-matter.ts";
import { handlerRemarks } from "./doctor/handler.ts";
import { accepts, matcherRemarks, matchValues, tools } from "./doctor/matcher.ts";
import { checkLocalCopy, missedInSubfolders } from "./doctor/subfolders.ts";
import { switchedOff } from "./doctor/switched-off.ts";
import { settings } from "./settings.ts";

export const doctor: Doctor = {
  settings,
  tools,
  matchValues,
  checkMatcher: matcherRemarks,
  checkHandler: handlerRemarks,
  otherFiles: withFrontMatter,
  checkFiles(all, { cwd, program }) {
    const files = all.filter(({ kind }) => !kind);
    return [...switchedOff(files, cwd), ...missedInSubfolders(files, cwd), ...tooOld(files, program)];
  },
  checkLocalCopy,
  calls: {
    // A call that fails validation fires nothing. Only an exit code shows that a failed call got past validation.
    fires: (event, { tool_name: name, result }) =>
      (tools.names.includes(name) || name.startsWith("mcp__")) &&
      (result?.status === "ok" || (event === "PreToolUse" && result?.exitCode !== undefined)),
    accepts,
    waysToSkipHooks:
      "--bare, --safe-mode, --settings and --setting-sources can leave hooks out, and so can managed settings",
  },
};

function tooOld(files: readonly SettingsFile[], claude: ClientProgram | undefined): Finding[] {
  const relying = files.find(({ handlers }) => handlers.some(({ value }) => value.onFailure === "block"));
  if (!relying || !claude) return [];
  const { stdout } = spawnSync(
    ...spawnArguments(claude.file, ["--version"], {
      cwd: "/",
      env: { ...process.env, PATH: claude.PATH },
      encoding: "utf8",
      timeout: 10_000,
      killSignal: "SIGKILL",
    }),
  );
  const version = /\d+\.\d+\.\d+/.exec(stdout ?? "")?.[0];
  const manifest = createRequire(import.meta.url)("@kit/types/package.json") as { claudeCodeCompat: { min: string } };
  const { min } = manifest.claudeCodeCompat;
  if (!version || version.localeCompare(min, "en", { numeric: true }) >= 0) return [];
  const problem = `Claude Code ${version} ignores "onFailure", so a guard that hangs or crashes lets the call through.`;
  const cure = `Upgrade ${claude.file} to ${min} or later.`;
  return inFile(relying.path, at("onFailure", fault("client-version", problem, cure)));
}
