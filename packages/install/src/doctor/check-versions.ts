import { join } from "node:path";
import { fault, type Finding, inFile, warning } from "@kit/clients/doctor";
import type { Group, Loaded } from "@kit/host";
import { buildOf, compareBuilds, ENGINE_FOLDER, labelOf, recordPath, whyOlder } from "@kit/host/versions";
import { attempt } from "@kit/shared";
import { setupOf } from "../setup.ts";
import { engineFaults } from "../vendor/engine-faults.ts";
import { unrecordedEdits } from "../version-record.ts";
import { startedKit } from "./check-installation.ts";

export function checkVendored({ scope, projectDir }: Group): Finding[] {
  return scope === "project" ? inFile(join(projectDir, ENGINE_FOLDER), engineFaults(projectDir)) : [];
}

/** Compares the doctor's `own` kit, the one that the launcher starts, and the one that wrote the project's files. */
export function checkVersions(
  { scope, projectDir, installed }: Group,
  all: readonly Loaded[],
  own?: string,
): Finding[] {
  if (scope !== "project" || installed.length === 0) return [];
  const started = startedKit(setupOf(scope, projectDir));
  const loaded = all.filter((one) => installed.includes(one.installed));
  // A record that cannot be read is reported by the trial sync.
  const [ownIsOlder, startedIsOlder] = [own, started].map((one) => one && attempt(() => whyOlder(projectDir, one)));
  const older = [...new Set([ownIsOlder, startedIsOlder])].flatMap((why) =>
    why ? warning("kit-version", "A newer kit wrote this project's files.", why) : [],
  );
  const edits = (ownIsOlder ? unrecordedEdits(loaded) : []).map((why) =>
    fault("out-of-step", "A hook file was edited.", why),
  );
  if (older.length > 0) return inFile(recordPath(projectDir), [...older, ...edits]);

  const [mine, theirs] = [own, started].map((one) => one && buildOf(one));
  if (!started || !mine || !theirs || compareBuilds(mine, theirs) === 0) return [];
  const problem = `The hooks run on this kit (${labelOf(theirs, mine)}), but the doctor checked them with another (${labelOf(mine, theirs)}).`;
  const cure = "Upgrade the older of the two. To upgrade a vendored engine, run: kit vendor";
  return inFile(started, warning("kit-version", problem, cure));
}
