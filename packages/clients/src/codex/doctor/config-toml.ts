import { dirname, join } from "node:path";
import { isRecord } from "@kit/shared";
import type { Location, OtherFile } from "../../common/doctor/contract.ts";
import { readToml } from "../../common/servers/read-config.ts";
import { settings } from "../settings.ts";

/** The `config.toml` beside a `hooks.json`, which can hold hooks of the same shape. */
export function configToml({ scope, projectDir }: Location): OtherFile[] {
  const path = join(dirname(settings.path(scope, projectDir)), "config.toml");
  return [{ path, kind: "config", read: () => withoutState(readToml(path).hooks) }];
}

/** `hooks.state` is no event, but where Codex records which hooks are trusted. */
function withoutState(hooks: unknown): unknown {
  if (!isRecord(hooks)) return hooks;
  const events = Object.entries(hooks).filter(([key]) => key !== "state");
  return events.length > 0 ? Object.fromEntries(events) : undefined;
}
