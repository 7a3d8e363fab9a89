import { spawnSync } from "node:child_process";
import type { Rolldown } from "tsdown";

/** What the CLI is built from. The build's cache goes by the same files, so a cached build has the right time too. */
const SOURCES = [":/packages", ":/apps", ":(top,exclude)*/test/*", ":(top,exclude)*.test.ts", ":(top,exclude)*.md"];

/**
 * Writes `build.json`, which orders builds that have the same version. It has the time of the last commit, not of the
 * build, so that everyone who builds one commit has the same kit.
 */
export const recordBuild: Rolldown.Plugin = {
  name: "record-build",
  generateBundle() {
    const log = spawnSync("git", ["log", "-1", "--format=%ct", "--", ...SOURCES], { cwd: import.meta.dirname });
    const seconds = Number(String(log.stdout));
    const built = seconds ? new Date(seconds * 1000).toISOString().replace(".000", "") : undefined;
    this.emitFile({ type: "asset", fileName: "build.json", source: `${JSON.stringify({ built })}\n` });
  },
};
