import { eventSpec, isRecord } from "@kit/runtime/engine";
import { homeDir } from "@kit/runtime/host";
import { claudeCodeSettings } from "../../clients/claude-code/index.ts";
import type { Handler } from "../../settings.ts";
import type { SettingsFile } from "../client-checks.ts";
import { at, fault, type Remark } from "../finding.ts";
import { callRemarks, shellRemarks, type Surroundings } from "../programs.ts";

const PROJECT_DIR = "${CLAUDE_PROJECT_DIR}";

export function handlerRemarks({ event, value }: Handler, file: SettingsFile): Remark[] {
  return [...at("if", conditionRemarks(event, value.if)), ...at("command", commandRemarks(value, file))];
}

function conditionRemarks(event: string, condition: unknown): Remark[] {
  if (typeof condition !== "string" || condition === "") return [];
  if (!eventSpec(claudeCodeSettings.client, event).tool)
    return [
      fault("matcher", `A hook with "if" never runs on ${event}, which is not about a tool call.`, 'Remove "if".'),
    ];
  if (!/\)\s*\|+\s*\w+\(/.test(condition)) return [];
  return [
    fault(
      "matcher",
      '"if" holds one permission rule, so rules joined with | never match.',
      "Give each rule a handler.",
    ),
  ];
}

function commandRemarks({ type, command, args, shell }: Handler["value"], file: SettingsFile): Remark[] {
  if (type !== "command" || typeof command !== "string" || shell === "powershell") return [];
  const variables = new Map([["HOME", homeDir()]]);
  // The user's hooks run in every project, so this one's files say nothing about them.
  const projectDir = file.scope === "user" ? undefined : file.projectDir;
  if (projectDir) variables.set("CLAUDE_PROJECT_DIR", projectDir);
  const surroundings = (prefix: string): Surroundings => ({
    variables,
    cwd: { wandering: (path) => `${prefix}/${path}${projectDir ? "" : ", or the full path"}` },
    ownPath: isRecord(file.settings.env) && "PATH" in file.settings.env,
  });
  if (!Array.isArray(args)) return shellRemarks(command, surroundings('"$CLAUDE_PROJECT_DIR"'));

  const words = [command, ...args.map(String)];
  const literal = words.slice(0, 2).find((word) => /^(?:~|\$CLAUDE_PROJECT_DIR|\$HOME|\$\{HOME\})\//.test(word));
  if (literal) {
    const problem = `"${literal}" is taken literally: with "args" there is no shell.`;
    return [fault("shell", problem, `Write ${PROJECT_DIR}, with the braces, or the full path.`)];
  }
  const filled = words.map((word) => (projectDir ? word.split(PROJECT_DIR).join(projectDir) : word));
  return callRemarks(
    filled.map((word) => (word.includes("${") ? undefined : word)),
    surroundings(PROJECT_DIR),
  );
}
