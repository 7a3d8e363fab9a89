import { join } from "node:path";
import { canRefuse, type Client, eventSpec, getClient } from "@kit/clients";
import { HOOK_DEFAULTS, isGuard } from "@kit/runtime/engine";
import { userDir } from "@kit/shared";
import { projectCommand, userCommand } from "../../launcher.ts";
import type { SettingsFormat } from "../settings-format.ts";
import { askClaude } from "./ask.ts";
import { faults } from "./faults.ts";
import { matcherFor } from "./matcher.ts";

const client: Client = getClient("claude-code");

/** Time to start, compile and reply, so that kit's own timeout, which names the hook, comes first. */
const MARGIN_SECONDS = 10;

/** With each block, the client tells the model the entry's status message, or failing that its whole command. */
const LABEL = "kit hooks";

export const claudeCodeSettings: SettingsFormat = {
  client,
  faults,
  ask: askClaude,
  // It waits about a second for a changed file to settle.
  reloadMs: 2000,
  path(scope, projectDir) {
    if (scope === "user") return join(userDir(), "settings.json");
    return join(projectDir, ".claude", scope === "local" ? "settings.local.json" : "settings.json");
  },
  entry(event, hooks, { scope }) {
    const spec = eventSpec(client, event);
    const longest = Math.max(1, ...hooks.map((hook) => hook.timeout ?? HOOK_DEFAULTS.timeout));
    // After a rewrite the other hooks run again.
    const rounds = spec.verbs.includes("rewrite") && hooks.length > 1 ? 2 : 1;
    const statusMessages = new Set(hooks.flatMap((hook) => hook.statusMessage ?? []));
    // A permission request that fails should go on to the user's prompt.
    const holds = event !== "PermissionRequest" && canRefuse(spec) && hooks.some((hook) => isGuard(hook, spec));
    return {
      matcher: matcherFor(event, hooks, client),
      hooks: [
        {
          type: "command",
          command:
            scope === "user"
              ? userCommand(client.name, event)
              : projectCommand(client.name, event, "${CLAUDE_PROJECT_DIR:-$PWD}"),
          timeout: Math.ceil(longest * rounds) + MARGIN_SECONDS,
          onFailure: holds ? "block" : undefined,
          statusMessage: [...statusMessages].join("; ") || (spec.verbs.includes("block") ? LABEL : undefined),
        },
      ],
    };
  },
};
