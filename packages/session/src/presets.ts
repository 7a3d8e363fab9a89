import { resolve } from "node:path";
import type { PermissionMode } from "@anthropic-ai/claude-agent-sdk";
import { suggest } from "@kit/shared";
import { ClaudeAgentSDKClient, type ClientOptions } from "./client.ts";
import { stayInside } from "./stay-inside.ts";

export type PresetName = "development" | "production" | "minimal" | "question";

interface Preset {
  /** The limit for each send. */
  readonly maxTurns: number;
  readonly tools: readonly string[];
}

const READING = ["Read", "Glob", "Grep"] as const;
const DEVELOPMENT = ["Task", "Bash", ...READING, "Edit", "Write"];

/** What each preset offers. */
export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  development: { maxTurns: 50, tools: DEVELOPMENT },
  production: { maxTurns: 100, tools: [...DEVELOPMENT, "NotebookEdit", "WebFetch", "WebSearch", "TodoWrite"] },
  minimal: { maxTurns: 20, tools: ["Read", "Write", "Edit"] },
  question: { maxTurns: 50, tools: READING },
};

/** Any option of a client, except those that bypass permissions. */
export interface PresetOverrides extends Omit<ClientOptions, "permissionMode" | "allowDangerouslySkipPermissions"> {
  permissionMode?: Exclude<PermissionMode, "bypassPermissions">;
}

/** Lists the harmless options, not the harmful ones, so that a new option of the SDK is refused until it is added here. */
const HARMLESS = [
  "additionalDirectories",
  "betas",
  "cwd",
  "disallowedTools",
  "effort",
  "env",
  "fallbackModel",
  "hooks",
  "includePartialMessages",
  "maxBudgetUsd",
  "maxTurns",
  "model",
  "pathToClaudeCodeExecutable",
  "persistSession",
  "stderr",
  "systemPrompt",
  "thinking",
  "title",
] as const;

/** The options that cannot make a session write. */
export interface QuestionOverrides extends Pick<ClientOptions, (typeof HARMLESS)[number]> {
  tools?: (typeof READING)[number][];
}

/**
 * A client that offers the preset's tools and no others, keeps edits inside `cwd` and obeys deny and ask rules.
 * Throws on an override that would bypass permissions, or let `question` change anything.
 */
export function createClientWithPreset<Name extends PresetName>(
  name: Name,
  overrides?: Name extends "question" ? QuestionOverrides : PresetOverrides,
): ClaudeAgentSDKClient;
export function createClientWithPreset(name: PresetName, overrides: ClientOptions = {}): ClaudeAgentSDKClient {
  const names = Object.keys(PRESETS);
  if (!names.includes(name))
    throw new TypeError(`"${name}" is not a preset.${suggest(name, names)} The presets are ${names.join(", ")}.`);

  // An option that is present but undefined must not erase a safe default.
  const given: ClientOptions = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value != null));
  const common: ClientOptions = {
    maxTurns: PRESETS[name].maxTurns,
    tools: [...PRESETS[name].tools],
    // `tools` covers built-in tools only.
    strictMcpConfig: true,
    systemPrompt: { type: "preset", preset: "claude_code" },
    projectDenyRules: true,
    ...given,
  };
  return new ClaudeAgentSDKClient(name === "question" ? readOnly(common, given) : editing(common));
}

function editing(options: ClientOptions): ClientOptions {
  const { permissionMode, settings, extraArgs = {}, hooks = [], cwd = ".", additionalDirectories = [] } = options;
  const bypasses =
    permissionMode === "bypassPermissions" ||
    "allowDangerouslySkipPermissions" in options ||
    Object.keys(extraArgs).some((flag) => /skip-permissions|^permission-mode/.test(flag));
  if (bypasses)
    throw new TypeError("A preset never bypasses permissions. Grant calls with allowedTools or canUseTool.");
  if (typeof settings === "string") throw new TypeError("settings must be an object. Read the file and pass its JSON.");

  const folders = [resolve(cwd), ...additionalDirectories.map((folder) => resolve(cwd, folder))];
  return {
    permissionMode: "acceptEdits",
    settingSources: ["user", "project", "local"],
    ...options,
    hooks: [...hooks, stayInside(folders)],
    settings: {
      ...settings,
      permissions: {
        ...settings?.permissions,
        blockWritesOutsideWorkingDirectories: true,
        disableBypassPermissionsMode: "disable",
      },
    },
  };
}

function readOnly(options: ClientOptions, given: ClientOptions): ClientOptions {
  const among = (list: readonly string[]) => (item: string) => list.includes(item);
  const onlyReads = Array.isArray(options.tools) && options.tools.every(among(READING));
  const unsafe = Object.keys(given).find((key) => (key === "tools" ? !onlyReads : !among(HARMLESS)(key)));
  if (unsafe) {
    throw new TypeError(
      `The "question" preset is read-only, and this value of "${unsafe}" could undo that. Leave it out, or use another preset.`,
    );
  }
  return {
    ...options,
    permissionMode: "dontAsk",
    // A project's settings can name programs to run, such as apiKeyHelper.
    settingSources: ["user"],
    // Slash commands can write files.
    verbatimPrompts: true,
    settings: {
      disableAllHooks: true,
      disableSkillShellExecution: true,
      autoMemoryEnabled: false,
      permissions: { deny: ["Bash", "Edit", "Write", "NotebookEdit"], blockReadsOutsideWorkingDirectories: true },
    },
  };
}
