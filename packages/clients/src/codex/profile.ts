import { codexHome } from "./paths.ts";
import type { Profile } from "../contract.ts";
import { CODEX_EVENTS } from "./wire/events.ts";

const FILES = ["hooks", "hooks.json", "config.toml"];

export const profile: Profile = {
  name: "codex",
  label: "Codex",
  optionsKey: "codex",
  events: CODEX_EVENTS,
  hookSettings: {
    project: FILES.map((name) => `**/.codex/${name}`),
    user: [...FILES, "plugins"].map((name) => `/${name}`),
    userDir: codexHome,
    program: "codex",
  },
  folderVariable: "CODEX_HOME",
  processName: /^codex/,
  sent: (payload) =>
    Object.hasOwn(CODEX_EVENTS, String(payload.hook_event_name)) &&
    ("turn_id" in payload || String(payload.transcript_path).split("/").at(-1)!.startsWith("rollout-")),
};
