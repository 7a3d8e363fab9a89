import { existsSync } from "node:fs";
import { join } from "node:path";
import { KitError, parseObject, readObject, readText } from "@kit/shared";

/** Tells one kit from another. */
export interface Build {
  version: string;
  /** When its source last changed, in UTC. Builds between two releases differ in this alone. */
  built?: string;
}

/** Where `kit vendor` puts the engine. Formatters, linters and test runners stay out of a folder named `node_modules`. */
export const ENGINE_FOLDER = ".claude/kit/node_modules/@kit/cli";

const VERSION = /^\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/;
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/;

/** The build of the kit in a folder, if it holds one. */
export function buildOf(kitDir: string): Build | undefined {
  const { name, version } = readObject(join(kitDir, "package.json"));
  if (name !== "@kit/cli") return undefined;
  return asBuild({ version, built: readObject(join(kitDir, "dist/build.json")).built });
}

/** The record is not in kit.json, since a kit that does not know one of that file's keys holds every call. */
export function recordPath(projectDir: string): string {
  return join(projectDir, ".claude/kit/version.json");
}

/** The build that last wrote the project's committed files. */
export function recordedBuild(projectDir: string): Build | undefined {
  const file = recordPath(projectDir);
  const text = readText(file);
  if (text === undefined) return undefined;
  const build = asBuild(parseObject(text) ?? {});
  if (build) return build;
  const cure = "After a merge conflict, keep the later side. Otherwise restore it from git, or delete it.";
  throw new KitError("config", `${file} does not name a version of kit. ${cure}`, { file });
}

/** Negative if `one` is the older. A pre-release is ordered by its time. */
export function compareBuilds(one: Build, other: Build): number {
  const release = ({ version }: Build): string => version.replace(/[-+].*/, "");
  const byTime = one.built && other.built ? one.built.localeCompare(other.built) : 0;
  return release(one).localeCompare(release(other), "en", { numeric: true }) || byTime;
}

/** What to call a build beside another. */
export function labelOf({ version, built }: Build, other: Build): string {
  return version === other.version && built ? `${version} of ${built}` : version;
}

/** If this kit must leave the project's committed files alone, says why and what to do. */
export function whyOlder(projectDir: string, kitDir: string): string | undefined {
  const recorded = recordedBuild(projectDir);
  const own = recorded && buildOf(kitDir);
  if (!own || compareBuilds(own, recorded) >= 0) return undefined;
  const [subject, cure] = kitDir.endsWith(join(ENGINE_FOLDER))
    ? ["The vendored engine", "With the newer kit, run: kit vendor"]
    : ["This kit", `Upgrade the kit in ${kitDir}.`];
  return `${subject} (${labelOf(own, recorded)}) is older than the kit that wrote the project's files (${labelOf(recorded, own)}), so it changes no committed file. ${cure}`;
}

/** Says so if the project's hooks run on a vendored engine of another build than this kit. */
export function engineDifference(projectDir: string, kitDir: string): string | undefined {
  const folder = join(projectDir, ENGINE_FOLDER);
  const engine = existsSync(folder) ? buildOf(folder) : undefined;
  const own = engine && buildOf(kitDir);
  const order = own ? compareBuilds(own, engine) : 0;
  if (!own || order === 0) return undefined;
  const cure = order > 0 ? "To upgrade the engine, run: kit vendor" : "Upgrade this kit.";
  return `The project's hooks run on the vendored engine (${labelOf(engine, own)}), which may judge a call otherwise than this kit (${labelOf(own, engine)}). ${cure}`;
}

function asBuild({ version, built }: Record<string, unknown>): Build | undefined {
  if (typeof version !== "string" || !VERSION.test(version)) return undefined;
  return typeof built === "string" && TIME.test(built) ? { version, built } : { version };
}
