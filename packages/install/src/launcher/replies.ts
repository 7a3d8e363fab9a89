// What every launcher says when it cannot start kit.
import { decisionWithoutKit, type ReplyWithoutKit, SETTINGS, WHY } from "@kit/clients/settings";

export type LauncherKind = "project" | "user" | "plugin";

/** An agent reads this message too, and would otherwise install the unrelated npm package `kit`. */
const GET_KIT = "install kit from its own repository (on npm the name is someone else's)";
const NOT_FOUND = "kit was not found, so its hooks cannot run.";

export const REASONS: Record<LauncherKind | "vendored" | "node", string> = {
  project: `${NOT_FOUND} If the project's package.json lists kit, run npm install (or your package manager's). If not, ${GET_KIT} and run: kit install`,
  vendored: `${NOT_FOUND} The project's vendored engine is missing. Run: git restore .claude/kit/node_modules`,
  user: `${NOT_FOUND} To mend that, ${GET_KIT} and run: kit install --scope user`,
  plugin: `${NOT_FOUND} Install the plugin again.`,
  node: "node is not on PATH, so kit's hooks cannot run. Install Node 20.19 or later.",
};

export const LAUNCHER_MISSING = "kit: its launcher is missing. Run: kit install";

/**
 * Patterns for grep and JavaScript alike. In a config with its white space removed, the first matches once for each hook,
 * and the second once for each hook whose events are recorded.
 */
export const HOOK_SOURCE = '"file":|"template":';
export const HOOK_RECORD: string = String.raw`"declares":\[\{`;

/**
 * By `<client>:<event>`, where `*` is any client. At another event the launcher warns, or fails if a hook there is a
 * guard, which lets the entry's own onFailure hold the action.
 */
export const REPLIES: Record<string, ReplyWithoutKit> = {
  ...Object.fromEntries(
    SETTINGS.flatMap(({ client, repliesWithoutKit = {} }) =>
      Object.entries(repliesWithoutKit).map(([event, reply]) => [`${client.name}:${event}`, reply]),
    ),
  ),
  "*:PreToolUse": { reply: decisionWithoutKit("PreToolUse", "deny") },
  "*:PreSkillShellCommand": { reply: decisionWithoutKit("PreSkillShellCommand", "deny") },
  // With no decision, the client shows its own prompt.
  "*:PermissionRequest": { reply: { systemMessage: WHY } },
};
