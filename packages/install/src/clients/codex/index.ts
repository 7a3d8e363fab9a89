import { join } from "node:path";
import { type Client, getClient } from "@kit/clients";
import { codexHome } from "@kit/shared";
import type { SettingsFormat } from "../settings-format.ts";
import { askAboutFile } from "./ask.ts";
import { commandFor } from "./command.ts";
import { faults } from "./faults.ts";
import { misfit } from "./misfit.ts";
import { entryTimeout } from "./timeouts.ts";

const client: Client = getClient("codex");

/** The events on which the client's own `onFailure` holds an action. After a tool call it would cost the model the result. */
const HOLDS = new Set(["PreToolUse", "PermissionRequest", "UserPromptSubmit"]);

export const codexSettings: SettingsFormat = {
  client,
  faults,
  ask: askAboutFile,
  misfit,
  trustsByPosition: true,
  rejectsBom: true,
  review: (path, events) =>
    `Codex skips kit's ${events.join(", ")} ${events.length > 1 ? "entries" : "entry"} in ${path} until you approve. Start Codex here, trust the project if it asks, and review with /hooks. Then check with: kit doctor`,
  path: (scope, projectDir) => join(scope === "user" ? codexHome() : join(projectDir, ".codex"), "hooks.json"),
  // Any change to an entry withdraws the user's trust in it, so nothing here depends on the hooks.
  entry: (event, _hooks, place) => ({
    hooks: [
      {
        type: "command",
        command: commandFor(event, place),
        timeout: entryTimeout(event),
        onFailure: HOLDS.has(event) ? "block" : undefined,
      },
    ],
  }),
};
