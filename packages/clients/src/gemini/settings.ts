import { join } from "node:path";
import { attempt, fieldsOf, isRecord, MAX_SECONDS } from "@kit/shared";
import type { Entry, Settings } from "../common/settings/contract.ts";
import { matcherGroups } from "../common/settings/groups.ts";
import { whyNoTool } from "../common/settings/missing-tools.ts";
import { WHY } from "../common/settings/without-kit.ts";
import { entrySeconds } from "../common/wire/timeouts.ts";
import { CONTEXT_ONLY_VARIABLE, eventSpec } from "../contract.ts";
import { geminiHome } from "./paths.ts";
import { commandFor } from "./settings/command.ts";
import { BUILT_IN } from "./settings/tools.ts";
import { isTrusted } from "./settings/trust.ts";
import { wire as client } from "./wire.ts";
import { toKitEvent, toOwnEvent } from "./wire/events.ts";

const PROJECT_FILE = ".gemini/settings.json";
const groups = matcherGroups({ allowsComments: true, dropBom: true });

/** The project that a settings file belongs to, unless it is the user's. */
const projectOf = (path: string): string | undefined =>
  join(path, "..") === geminiHome() ? undefined : join(path, "../..");

export const settings: Settings = {
  client,
  projectFiles: [PROJECT_FILE],
  allowsComments: true,
  onlyInStartFolder: true,
  eventNames: [
    ...new Set(Object.keys(client.events).map(toOwnEvent)),
    "BeforeModel",
    "AfterModel",
    "BeforeToolSelection",
  ],
  repliesWithoutKit: { PreToolUse: { reply: { decision: "deny", reason: WHY } } },
  path: (scope, projectDir) =>
    scope === "user" ? join(geminiHome(), "settings.json") : join(projectDir, PROJECT_FILE),
  // git ignores backups only in .claude.
  backupPath: (path) => (projectOf(path) ? join(path, "../../.claude/gemini-settings.json") : path),
  // Local hooks share the committed file, so an entry has no matcher for them. kit keeps their time itself.
  entry(given, hooks, { scope }) {
    const event = toKitEvent(toOwnEvent(given));
    const holds = event === "PreToolUse" || (event === "UserPromptSubmit" && hooks.some(({ isGuard }) => isGuard));
    const handler = {
      // Gemini shows this in place of the command. It runs handlers of one name and command once.
      name: scope === "user" ? "kit-user" : "kit",
      type: "command",
      command: commandFor(event, scope, holds),
      timeout: 1000 * entrySeconds([{ timeout: MAX_SECONDS }, { timeout: MAX_SECONDS }], eventSpec(client, event)),
      env: event === "PostToolUse" && hooks.length === 0 ? { [CONTEXT_ONLY_VARIABLE]: "1" } : undefined,
    };
    // Otherwise it would start kit before every request to the model.
    return { matcher: event === "PreCompact" ? "manual" : undefined, hooks: [handler] };
  },
  handlersIn: (content) => groups.handlersIn(content).map((one) => ({ ...one, event: toKitEvent(one.event) })),
  plan(path, entries, backup) {
    // Where both events after a call have an entry, the second stays: only the first can be there for context alone.
    const own = new Map<string, Entry>([...entries].map(([event, entry]) => [toOwnEvent(event), entry]));
    return groups.plan(path, own, backup);
  },
  faults({ hooks = {} }) {
    if (!isRecord(hooks)) return [{ place: "hooks", problem: "is not an object", cure: "Key it by event." }];
    return (settings.eventNames ?? [])
      .filter((event) => !Array.isArray(fieldsOf(hooks)[event] ?? []))
      .map((event) => ({
        place: `hooks.${event}`,
        problem: "is not a list",
        cure: "Put its groups in [ ].",
        dropsFile: true,
      }));
  },
  whyUnsupported({ tools, match, onlyApproves }, events) {
    if (onlyApproves) return "a hook's approval grants nothing there";
    if (events.includes("PreCompact") && Array.isArray(match) && !match.includes("manual"))
      return "it does not say when it compresses a chat of its own accord";
    return whyNoTool(tools, BUILT_IN);
  },
  trustNote(path) {
    const project = projectOf(path);
    if (!project) return `Gemini CLI reads ${path} when it starts. Restart any that is running.`;
    const trust = attempt(() => isTrusted(project)) ? "" : ", and only once you trust that folder";
    return `Gemini CLI runs these hooks only when it is started in ${project} itself${trust}. Restart any that is running, then check with: kit doctor`;
  },
};
