// One build of kit never rewrites the committed files of a newer one.
import { relative, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Change, fileChange, SETTINGS } from "@kit/clients/settings";
import type { Loaded } from "@kit/host";
import { buildOf, recordedBuild, recordPath } from "@kit/host/versions";
import { configPath } from "@kit/shared";
import type { Context } from "./context.ts";
import { wantedEntries } from "./entries.ts";
import { configOf, type Configs } from "./operations/operation.ts";
import { BACKUP_ENDING } from "./settings.ts";
import type { Setup } from "./setup.ts";

/** Whether a change is to a file that the whole team has. */
export function isShared({ path }: Change, projectDir: string): boolean {
  const name = relative(projectDir, path).replaceAll(sep, "/");
  const isOwn = /^(?:\.\.|\.git|\.claude\/node_modules|\.claude\/hooks\/[^/]+\.local(?:\.ts)?)(?:\/|$)/.test(name);
  const isLocal =
    path === configPath("local", projectDir) ||
    SETTINGS.some((one) => path === one.path("local", projectDir) && path !== one.path("project", projectDir));
  return !isOwn && !isLocal && !path.endsWith(BACKUP_ENDING);
}

/** Records this kit only if it writes something, so that a teammate's upgrade alone holds nobody else up. */
export function recordChange({ projectDir, kitDir }: Context, configs: Configs, changes: readonly Change[]): Change[] {
  const own = configOf(configs, "project") && buildOf(kitDir);
  if (!own) return [];
  const recorded = recordedBuild(projectDir);
  const stands = recorded && (isDeepStrictEqual(recorded, own) || !changes.some((one) => isShared(one, projectDir)));
  return stands ? [] : fileChange(recordPath(projectDir), `${JSON.stringify(own, undefined, 2)}\n`);
}

/** Whether a change of the local config changes the entries of a client that has no local settings. */
export function needsSharedEntry(before: Configs, after: Configs, setup: Setup): boolean {
  return SETTINGS.some(
    (one) =>
      one.path("local", setup.projectDir) === one.path("project", setup.projectDir) &&
      !isDeepStrictEqual(wantedEntries(one, "local", before, setup), wantedEntries(one, "local", after, setup)),
  );
}

/** For an older kit: the edits to the project's hook files that it cannot carry into the committed entries. */
export function unrecordedEdits(loaded: readonly Loaded[]): string[] {
  return loaded.flatMap(({ installed: { scope, item }, specs }) =>
    scope === "project" && item.file && specs && !isDeepStrictEqual(JSON.parse(JSON.stringify(specs)), item.declares)
      ? `The hook "${item.name}" now declares something else, which this older kit cannot record, so it may miss calls. With the newer kit, run: kit install`
      : [],
  );
}
