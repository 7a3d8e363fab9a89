import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { Client } from "@kit/clients";
import { ancestors, gitOutput, isWithin, KitError, slashed } from "@kit/shared";

/**
 * An error if the session began in a nested project whose folder has since been renamed or deleted. The entry then
 * finds only the outer project, and the inner one's guards would stop in silence.
 */
export function movedProject({ projectDirVariable = "" }: Client, projectDir: string): KitError | undefined {
  const start = process.env[projectDirVariable];
  if (!start || !isWithin(start, projectDir) || existsSync(start)) return undefined;
  const configs = ancestors(start)
    .filter((folder) => !existsSync(folder))
    .map((folder) => `${slashed(relative(projectDir, folder))}/.claude/kit.json`);
  const stdout = gitOutput(["ls-tree", "HEAD", "--", ...configs], projectDir);
  return stdout ? new KitError("config", `${start} is gone. Move it back, or start a new session.`) : undefined;
}
