import { dirname } from "node:path";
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
  const isDue = starting || edited.length > 0;
  if (!isDue || isStampFresh(dirname(configPath(scope, projectDir)), kitDir, edited, starting)) return notices;
  try {
    const { resync } = await import("@kit/install");
    return [...notices, ...(await resync({ cwd: projectDir, scope, kitDir, loaded }, edited))];
  } catch (error) {
    return [...notices, `kit: could not re-sync the settings: ${messageOf(error)}`];
  }
}

/** If this kit is older than the project's files, says so: that is the likely reason why something does not load. */
export async function olderNote(projectDir: string): Promise<string | undefined> {
  try {
    return (await import("@kit/install")).whyOlder(projectDir, kitDir);
  } catch {
    return undefined;
  }
}

function sameJson(value: unknown, parsed: unknown): boolean {
  const text = JSON.stringify(value);
  // The slow comparison is for a config whose keys a formatter has sorted.
  return (
    text === JSON.stringify(parsed) || process.getBuiltinModule("node:util").isDeepStrictEqual(JSON.parse(text), parsed)
  );
}
