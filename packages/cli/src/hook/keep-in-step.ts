import { dirname, relative } from "node:path";
import type { Payload } from "@kit/clients";
import type { Loaded } from "@kit/host";
import { isStampFresh } from "@kit/install/stamp";
import { configPath, messageOf } from "@kit/shared";
import type { Scope } from "@kit/types/config";
import { kitDir } from "../installation.ts";

/**
 * Re-syncs the client's entries if a hook now declares something else or, at a session's start, if anything has
 * changed since the last sync. Gives what to tell the user.
 */
export async function keepInStep(
  scope: Scope,
  projectDir: string,
  loaded: readonly Loaded[],
  event: Payload,
): Promise<string[]> {
  const starting = event.hook_event_name === "SessionStart" && loaded.length > 0;
  // A worktree cannot re-sync the local hooks that it has from the main checkout.
  const isOwn = ({ installed }: Loaded): boolean => installed.configPath === configPath(installed.scope, projectDir);
  const edited = loaded.filter((one) => one.specs && !sameJson(one.specs, one.installed.item.declares) && isOwn(one));
  const broken = loaded.filter(
    ({ specs, hooks }) => starting && !specs && !hooks.some((hook) => hook.on.includes("SessionStart")),
  );
  const notices = broken.map(
    ({ installed, error }) => `kit: the hook "${installed.item.name}" does not load: ${messageOf(error)}`,
  );
  if (edited.length === 0 && (!starting || isStampFresh(dirname(configPath(scope, projectDir)), kitDir)))
    return notices;

  const cause =
    edited.length > 0
      ? ` after an edit to ${edited.map(({ installed }) => `"${installed.item.name}"`).join(", ")}`
      : "";
  try {
    const { sync } = await import("@kit/install");
    const { changes, notes, problems } = await sync({ cwd: projectDir, scope, kitDir, loaded });
    notices.push(...problems.map((problem) => `kit: ${problem}`));
    const files = changes
      .filter((change) => !change.internal)
      .map(({ path }) => (scope === "user" ? path : relative(projectDir, path)));
    return files.length > 0 ? [...notices, `kit: re-synced ${files.join(", ")}${cause}.`, ...notes] : notices;
  } catch (error) {
    return [
      ...notices,
      `kit: could not re-sync the settings${cause}, so some hooks may not be called. ${messageOf(error)}`,
    ];
  }
}

function sameJson(value: unknown, parsed: unknown): boolean {
  const text = JSON.stringify(value);
  // The slow comparison is for a config whose keys a formatter has sorted.
  return (
    text === JSON.stringify(parsed) || process.getBuiltinModule("node:util").isDeepStrictEqual(JSON.parse(text), parsed)
  );
}
