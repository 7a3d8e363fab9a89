import { join } from "node:path";
import { fieldsOf, homeDir } from "@kit/shared";
import { byteOrderMark } from "../common/doctor/byte-order-mark.ts";
import type { Doctor, SettingsFile } from "../common/doctor/contract.ts";
import { at, fault, type Remark } from "../common/doctor/finding.ts";
import { shellRemarks } from "../common/doctor/programs.ts";
import { timeoutRemarks } from "../common/doctor/timeouts.ts";
import { variableRemarks } from "../common/doctor/variables.ts";
import type { Handler } from "../common/settings/contract.ts";
import { codexHome } from "./paths.ts";
import { configToml } from "./doctor/config-toml.ts";
import { matcherRemarks, matchValues, tools } from "./doctor/matcher.ts";
import { checkTrust } from "./doctor/trust.ts";
import { settings } from "./settings.ts";

const ROOT = '"$(git rev-parse --show-toplevel)"';

export const doctor: Doctor = {
  settings,
  tools,
  matchValues,
  checkMatcher: matcherRemarks,
  checkHandler: (handler, file) => [
    ...timeoutRemarks(handler.value),
    ...skipped(handler),
    ...ignoredKeys(handler),
    ...at("command", commandRemarks(handler, file)),
  ],
  otherFiles: configToml,
  async checkFiles(files, context, known) {
    const marked = files.flatMap(({ kind, path }) =>
      kind ? [] : byteOrderMark(path, "Codex ignores this whole file"),
    );
    return [...marked, ...(await checkTrust(files, context, [...known, ...marked]))];
  },
  calls: {
    fires(event, { tool_name: name, result }) {
      // A command that outlasts its call gets no PostToolUse, and one that the user typed gets no event at all.
      const typed = fieldsOf(result?.response).source === "user_shell";
      if (name === "Bash") return event === "PreToolUse" && !typed && result?.exitCode !== undefined;
      return result?.status === "ok" && result.response !== undefined;
    },
    trustFiles: () => [join(codexHome(), "config.toml")],
    waysToSkipHooks: "--disable hooks and a profile can switch hooks off",
  },
};

function skipped({ event, value }: Handler): Remark[] {
  if (value.type === "prompt" || value.type === "agent")
    return at("type", fault("entry-invalid", `Codex skips ${value.type} hooks.`, "Use a command."));
  if (value.onFailure !== "block" || (value.async !== true && event !== "SessionEnd")) return [];
  const problem = `Codex skips a hook that has onFailure "block" and ${value.async ? "is async" : "is on SessionEnd"}.`;
  return at("onFailure", fault("entry-invalid", problem, 'Remove "onFailure".'));
}

/** Claude Code's keys that change what a handler does, and that Codex ignores. */
function ignoredKeys({ value }: Handler): Remark[] {
  const keys = ["args", "if", "once"].filter((key) => key in value);
  return keys.flatMap((key) => {
    const cure = key === "args" ? 'Put the arguments in "command".' : "Decide inside the hook.";
    return at(key, fault("entry-invalid", `Codex ignores "${key}", and runs the hook without it.`, cure));
  });
}

function commandRemarks({ value: { type, command } }: Handler, { scope }: SettingsFile): Remark[] {
  if (type !== "command" || typeof command !== "string") return [];
  if (/\$(?:CLAUDE_PROJECT_DIR\b|\{CLAUDE_PROJECT_DIR\})/.test(command) && !command.includes("CLAUDE_PROJECT_DIR="))
    return [fault("shell", "Codex does not set CLAUDE_PROJECT_DIR.", `Write ${ROOT} in its place.`)];
  const isSet = (name: string): boolean => name in process.env || name === "CODEX_HOME";
  const unset = variableRemarks(command, { label: "Codex", prefix: "CODEX_", isSet });
  return unset.length > 0
    ? unset
    : shellRemarks(command, "bash", {
        variables: new Map([["HOME", homeDir()]]),
        cwd: { anchored: (path) => `${ROOT}/${path}${scope === "user" ? ", or the full path" : ""}` },
      });
}
