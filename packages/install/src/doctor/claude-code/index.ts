import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { claudeCodeSettings } from "../../clients/claude-code/index.ts";
import { findClient } from "../../clients/find-client.ts";
import type { ClientChecks, SettingsFile } from "../client-checks.ts";
import { at, fault, type Finding, inFile } from "../finding.ts";
import { withFrontMatter } from "./front-matter.ts";
import { handlerRemarks } from "./handler.ts";
import { accepts, matcherRemarks, tools, values } from "./matcher.ts";
import { missedInSubfolders } from "./subfolders.ts";
import { switchedOff } from "./switched-off.ts";

export const claudeCodeChecks: ClientChecks = {
  format: claudeCodeSettings,
  tools,
  values,
  matcher: matcherRemarks,
  handler: handlerRemarks,
  embeddings: withFrontMatter,
  overall: (files, { cwd, projectDir }) => [
    ...switchedOff(files, cwd),
    ...missedInSubfolders(files),
    ...tooOld(files, projectDir),
  ],
  // A call that fails validation fires nothing, and only an exit code tells a failed call from one.
  fires: (event, { tool_name: name, result }) =>
    (tools.names.includes(name) || name.startsWith("mcp__")) &&
    (result?.status === "ok" || (event === "PreToolUse" && result?.exitCode !== undefined)),
  accepts,
  skipsHooks: "--bare, --safe-mode, --settings and --setting-sources can leave hooks out, and so can managed settings",
};

function tooOld(files: readonly SettingsFile[], projectDir: string): Finding[] {
  const relying = files.find(({ handlers }) => handlers.some(({ value }) => value.onFailure === "block"));
  const { file: claude, PATH } = findClient("claude", projectDir) ?? {};
  if (!relying || !claude) return [];
  const { stdout } = spawnSync(claude, ["--version"], {
    cwd: "/",
    env: { ...process.env, PATH },
    encoding: "utf8",
    timeout: 10_000,
    killSignal: "SIGKILL",
  });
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
