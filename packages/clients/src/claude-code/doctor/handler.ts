import { dirname } from "node:path";
import { fieldsOf, homeDir } from "@kit/shared";
import type { SettingsFile } from "../../common/doctor/contract.ts";
import { at, fault, type Remark } from "../../common/doctor/finding.ts";
import { callRemarks, shellRemarks, type Surroundings } from "../../common/doctor/programs.ts";
import { timeoutRemarks } from "../../common/doctor/timeouts.ts";
import { variableRemarks } from "../../common/doctor/variables.ts";
import type { Handler } from "../../common/settings/contract.ts";
import { conditionRemarks } from "./condition.ts";

const PROJECT_DIR = "${CLAUDE_PROJECT_DIR}";

/** On these events the client has no conversation, so it cannot ask the model. */
const WITHOUT_MODEL = [
  "Setup",
  "SessionStart",
  "SessionEnd",
  "SubagentStart",
  "InstructionsLoaded",
  "MessageDisplay",
  "PreCompact",
  "CwdChanged",
  "FileChanged",
  "ConfigChange",
];

/** The events on which a type of handler is never called. */
const NEVER_CALLED = new Map<unknown, string[]>([
  ["prompt", WITHOUT_MODEL],
  ["agent", [...WITHOUT_MODEL, "PermissionRequest"]],
  ["http", ["Setup", "SessionStart"]],
  ["mcp_tool", ["Setup"]],
]);

const WITH_ENV_FILE = ["Setup", "SessionStart", "CwdChanged", "FileChanged"];

export function handlerRemarks(handler: Handler, file: SettingsFile, all: readonly SettingsFile[]): Remark[] {
  const { event, value } = handler;
  const remarks = timeoutRemarks(value);
  if (NEVER_CALLED.get(value.type)?.includes(event)) {
    const problem = `Claude Code never calls a hook of type ${String(value.type)} on ${event}.`;
    remarks.push(...at("type", fault("entry-invalid", problem, "Use a command.")));
  }
  if (value.type === "command" && (value.async === true || value.asyncRewake === true) && value.onFailure === "block") {
    const problem = "An async hook cannot block: the action goes ahead without it.";
    remarks.push(...at("onFailure", fault("entry-invalid", problem, 'Make it wait, or remove "onFailure".')));
  }
  const inCommand = [...unsetRemarks(handler, file, all), ...commandRemarks(handler, file)];
  return [...remarks, ...at("if", conditionRemarks(handler)), ...at("command", inCommand)];
}

function unsetRemarks({ event, value }: Handler, { kind }: SettingsFile, all: readonly SettingsFile[]): Remark[] {
  if (value.type !== "command") return [];
  const isSet = (name: string): boolean => {
    if (name === "CLAUDE_ENV_FILE") return WITH_ENV_FILE.includes(event);
    if (name === "CLAUDE_PLUGIN_ROOT") return kind === "skill";
    return (
      /^CLAUDE_(?:PROJECT_DIR$|CONFIG_DIR$|EFFORT$|PID$|CODE_)/.test(name) ||
      [process.env, ...all.map(({ content }) => content.env)].some((env) => name in fieldsOf(env))
    );
  };
  return variableRemarks([value.command, value.args].flat().join(" "), { label: "Claude Code", isSet });
}

function commandRemarks({ event, matcher, value }: Handler, file: SettingsFile): Remark[] {
  const { type, command, args, shell } = value;
  if (type !== "command" || typeof command !== "string" || shell === "powershell") return [];
  const variables = new Map([["HOME", homeDir()]]);
  // The user's hooks run in every project, so this one's files say nothing about them.
  const projectDir = file.scope === "user" ? undefined : file.projectDir;
  if (projectDir) variables.set("CLAUDE_PROJECT_DIR", projectDir);
  if (file.kind === "skill" && file.path.endsWith("/SKILL.md")) variables.set("CLAUDE_PLUGIN_ROOT", dirname(file.path));
  // The agent has had no chance to change folder yet.
  const atLaunch = event === "Setup" || (event === "SessionStart" && matcher === "startup");
  const surroundings = (prefix: string): Surroundings => ({
    variables,
    cwd: atLaunch ? projectDir : { anchored: (path) => `${prefix}/${path}${projectDir ? "" : ", or the full path"}` },
    ownPath: "PATH" in fieldsOf(file.content.env),
  });
  // "shell": "bash" is /bin/sh too.
  if (!Array.isArray(args)) return shellRemarks(command, "sh", surroundings('"$CLAUDE_PROJECT_DIR"'));

  const words = [command, ...args.map(String)];
  const literal = words.slice(0, 2).find((word) => /^(?:~|\$CLAUDE_PROJECT_DIR|\$HOME|\$\{HOME\})\//.test(word));
  if (literal) {
    const problem = `"${literal}" is taken literally: with "args" there is no shell.`;
    return [fault("shell", problem, `Write ${PROJECT_DIR}, with the braces, or the full path.`)];
  }
  const filled = words.map((word) => (projectDir ? word.split(PROJECT_DIR).join(projectDir) : word));
  const known = filled.map((word) => (word.includes("${") ? undefined : word));
  return callRemarks(known, surroundings(PROJECT_DIR));
}
