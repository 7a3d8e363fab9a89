import { existsSync } from "node:fs";
import { join } from "node:path";
import { slashed } from "@kit/shared";
import type { Settings } from "../common/settings/contract.ts";
import { matcherGroups } from "../common/settings/groups.ts";
import { codexHome } from "./paths.ts";
import { askAboutFile } from "./settings/ask.ts";
import { commandFor, windowsCommandFor } from "./settings/command.ts";
import { faults } from "./settings/faults.ts";
import { importer } from "./settings/importer.ts";
import { resident } from "./settings/resident.ts";
import { entryTimeout } from "./settings/timeouts.ts";
import { whyUnsupported } from "./settings/unsupported.ts";
import { wire as client } from "./wire.ts";

/** The events on which the client's own `onFailure` holds an action. After a tool call it would cost the model the result. */
const HOLDS = new Set(["PreToolUse", "PermissionRequest", "UserPromptSubmit"]);

export const settings: Settings = {
  ...matcherGroups({ keepPositions: true, dropBom: true }),
  client,
  inAll: true,
  projectFiles: [".codex/hooks.json", ".codex/config.toml"],
  resident,
  importer,
  program: { name: "codex", ask: askAboutFile },
  faults,
  whyUnsupported,
  keyOutsideTrust: "commandWindows",
  trustNote: (path, events) =>
    `Codex skips kit's ${events.join(", ")} ${events.length > 1 ? "entries" : "entry"} in ${path} until you approve. Start Codex here, trust the project if it asks, and review with /hooks. Then check with: kit doctor`,
  path: (scope, projectDir) => join(scope === "user" ? codexHome() : join(projectDir, ".codex"), "hooks.json"),
  backupPath(path) {
    // git ignores backups only in .claude.
    const folder = join(path, "../../.claude");
    return slashed(path).endsWith("/.codex/hooks.json") && existsSync(folder) ? join(folder, "codex-hooks.json") : path;
  },
  // Any change to an entry withdraws the user's trust in it, so nothing here depends on the hooks.
  entry: (event, _hooks, target) => ({
    hooks: [
      {
        type: "command",
        command: commandFor(event, target),
        commandWindows: windowsCommandFor(event, target),
        timeout: entryTimeout(event),
        onFailure: HOLDS.has(event) ? "block" : undefined,
      },
    ],
  }),
};
