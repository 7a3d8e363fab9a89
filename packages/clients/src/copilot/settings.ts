import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { attempt, fieldsOf, isRecord, MAX_SECONDS } from "@kit/shared";
import { fileChange } from "../common/settings/change.ts";
import { isKitCommand, projectCommand, userCommand } from "../common/settings/command.ts";
import type { Handler, Settings } from "../common/settings/contract.ts";
import { JsonDocument } from "../common/settings/json-document.ts";
import { whyNoTool } from "../common/settings/missing-tools.ts";
import { WHY } from "../common/settings/without-kit.ts";
import { entrySeconds } from "../common/wire/timeouts.ts";
import { eventSpec } from "../contract.ts";
import { copilotHome } from "./paths.ts";
import { isTrusted } from "./settings/trust.ts";
import { wire as client } from "./wire.ts";
import { BUILT_IN } from "./wire/mcp-names.ts";

const PROJECT_FILE = ".github/hooks/kit.json";

export const settings: Settings = {
  client,
  projectFiles: [PROJECT_FILE],
  readsWholeFolder: true,
  repliesWithoutKit: {
    PermissionRequest: { reply: { behavior: "deny", message: WHY } },
    // It has no onFailure, so a prompt that has a guard is blocked from here.
    UserPromptSubmit: { reply: { decision: "block", reason: WHY }, ifGuarded: true },
  },
  path: (scope, projectDir) =>
    scope === "user" ? join(copilotHome(), "hooks/kit.json") : join(projectDir, PROJECT_FILE),
  // git ignores backups only in .claude.
  backupPath: (path) => (path.endsWith(PROJECT_FILE) ? join(path, "../../../.claude/copilot-hooks.json") : path),
  // Local hooks share the committed file, so nothing here depends on the hooks. kit keeps their time itself.
  entry(event, _hooks, { scope }) {
    const command =
      scope === "user" ? userCommand(client.name, event) : projectCommand(client.name, event, "COPILOT_PROJECT_DIR");
    return {
      type: "command",
      bash: command,
      powershell: command,
      timeoutSec: entrySeconds([{ timeout: MAX_SECONDS }, { timeout: MAX_SECONDS }], eventSpec(client, event)),
    };
  },
  handlersIn,
  plan(path, entries) {
    const document = new JsonDocument(path);
    if (entries.size > 0) document.dropBom();
    const before = handlersIn(document.value);
    const oldEvents = before.flatMap(({ ours, event }) => (ours ? event : []));
    if (entries.size > 0 && isRecord(document.value) && document.value.version === undefined)
      document.set(["version"], 1);
    for (const event of new Set([...entries.keys(), ...oldEvents])) {
      const entry = entries.get(event);
      const own = before.filter((handler) => handler.ours && handler.event === event);
      const kept = entry && own[0];
      for (const { index } of own.filter((handler) => handler !== kept).toReversed())
        document.remove(["hooks", event, index]);
      if (entry && !isDeepStrictEqual(kept?.value, entry))
        document.set(["hooks", event, kept?.index ?? listAt(document.value, event).length], entry);
      if (document.isEmptyAt(["hooks", event])) document.remove(["hooks", event]);
    }
    if (entries.size === 0 && oldEvents.length === 0) return [];
    // The file has kit's name, so it goes once it holds no one's hooks.
    return fileChange(path, document.isEmptyAt(["hooks"]) ? undefined : document.text, document.original);
  },
  faults({ hooks = {} }) {
    if (!isRecord(hooks)) return [{ place: "hooks", problem: "is not an object", cure: "Key it by event." }];
    return Object.keys(hooks)
      .filter((event) => !Array.isArray(hooks[event]))
      .map((event) => ({ place: `hooks.${event}`, problem: "is not a list", cure: "Put its handlers in [ ]." }));
  },
  whyUnsupported: ({ tools }) => whyNoTool(tools, BUILT_IN),
  trustNote: (path) =>
    path.endsWith(PROJECT_FILE) && !attempt(() => isTrusted(join(path, "../../..")))
      ? `Copilot CLI skips ${path} until you trust the folder. Start it here and have it remember that, then check with: kit doctor`
      : `Copilot CLI reads ${path} when it starts. Restart any that is running.`,
};

function handlersIn(content: unknown): (Handler & { index: number })[] {
  const events = Object.keys(hooksIn(content));
  return events.flatMap((event) =>
    listAt(content, event).flatMap((value, index) => {
      if (!isRecord(value)) return [];
      const place = `hooks.${event}[${index}]`;
      const ours = isKitCommand(value.bash);
      return [{ event, value, ours, place, matcher: value.matcher, matcherPlace: `${place}.matcher`, index }];
    }),
  );
}

function hooksIn(content: unknown): Record<string, unknown> {
  return fieldsOf(fieldsOf(content).hooks);
}

function listAt(content: unknown, event: string): unknown[] {
  const list = hooksIn(content)[event];
  return Array.isArray(list) ? list : [];
}
