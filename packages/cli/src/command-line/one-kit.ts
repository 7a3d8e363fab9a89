// A project has one kit. These keep a command from describing, or writing for, another than the one that its hooks run on.
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildOf, engineDifference, projectKit, recordedBuild, whyOlder } from "@kit/host/versions";
import { attempt, findJudgingProjectDir, messageOf } from "@kit/shared";

/** Not from installation.ts, which loads the engine. */
const ownDir = dirname(import.meta.dirname);

/** The program of the project's own kit, if the command is to be left to that. */
export function projectProgram(args: readonly string[]): string | undefined {
  const projectDir = process.env.KIT_NO_HAND_OVER ? undefined : projectOf(args);
  const found = projectDir && projectKit(projectDir);
  if (!found || found === ownDir) return undefined;
  // A kit from before the version record would rewrite a newer one's files.
  const build = buildOf(found);
  if (build?.version === "0.0.0" && !build.built && attempt(() => recordedBuild(projectDir))) return undefined;
  return attempt(() => realpathSync(join(found, "dist/bin.js")));
}

/** What the person should know about how this kit differs from the project's. */
export function versionNotes(args: readonly string[]): string[] {
  const projectDir = projectOf(args);
  try {
    const note = projectDir && (whyOlder(projectDir, ownDir) ?? engineDifference(projectDir, ownDir));
    return note ? [note] : [];
  } catch (error) {
    return [messageOf(error)];
  }
}

/** The user's scope is no project's business. */
function projectOf(args: readonly string[]): string | undefined {
  const isUsers = args.some((arg, at) => arg === "--scope=user" || (arg === "--scope" && args[at + 1] === "user"));
  // The working directory may be gone.
  return isUsers ? undefined : attempt(() => findJudgingProjectDir(process.cwd()));
}
