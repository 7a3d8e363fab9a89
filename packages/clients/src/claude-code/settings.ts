import { join } from "node:path";
import { userDir } from "@kit/shared";
import { projectCommand, userCommand } from "../common/settings/command.ts";
import type { Settings } from "../common/settings/contract.ts";
import { matcherGroups } from "../common/settings/groups.ts";
import { decisionWithoutKit, WHY } from "../common/settings/without-kit.ts";
import { entrySeconds } from "../common/wire/timeouts.ts";
import { canRefuse, eventSpec, LOCAL_ENTRY_VARIABLE } from "../contract.ts";
import { askClaude } from "./settings/ask.ts";
import { faults } from "./settings/faults.ts";
import { importer } from "./settings/importer.ts";
import { matcherFor } from "./settings/matcher.ts";
import { resident } from "./settings/resident.ts";
import { wire as client } from "./wire.ts";

/** With each block, the client tells the model the entry's status message, or failing that its whole command. */
const LABEL = "kit hooks";
const START = "CLAUDE_PROJECT_DIR";

export const settings: Settings = {
  ...matcherGroups(),
  client,
  inAll: true,
  projectFiles: [".claude/settings.json", ".claude/settings.local.json"],
  gitignore: ["/settings.local.json"],
  // It waits about a second for a changed file to settle.
  reloadMs: 2000,
  repliesWithoutKit: {
    PreToolUse: { reply: decisionWithoutKit("PreToolUse", "ask"), markedBy: "CLAUDE_CODE_SESSION_ID" },
    // Its prompt shows no message, but it passes a notification on.
    PermissionRequest: { reply: { systemMessage: WHY, terminalSequence: `\u001B]9;${WHY}\u0007` } },
  },
  resident,
  importer,
  program: { name: "claude", ask: askClaude },
  faults,
  path(scope, projectDir) {
    if (scope === "user") return join(userDir(), "settings.json");
    return join(projectDir, ".claude", scope === "local" ? "settings.local.json" : "settings.json");
  },
  entry(event, hooks, { scope }) {
    const spec = eventSpec(client, event);
    const statusMessages = new Set(hooks.flatMap((hook) => hook.statusMessage ?? []));
    // A permission request that fails should go on to the user's prompt.
    const holds = event !== "PermissionRequest" && canRefuse(spec) && hooks.some((hook) => hook.isGuard);
    return {
      matcher: matcherFor(event, hooks, client),
      hooks: [
        {
          type: "command",
          command: scope === "user" ? userCommand(client.name, event) : projectCommand(client.name, event, START),
          timeout: entrySeconds(hooks, spec),
          // Marks the local copy. It is not in the command, since Claude Code runs two entries whose commands differ.
          env: scope === "local" ? { [LOCAL_ENTRY_VARIABLE]: "1" } : undefined,
          onFailure: holds ? "block" : undefined,
          statusMessage: [...statusMessages].join("; ") || (spec.verbs.includes("block") ? LABEL : undefined),
        },
      ],
    };
  },
};
