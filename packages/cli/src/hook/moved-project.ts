import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { Client } from "@kit/clients";
import { ancestors, KitError } from "@kit/shared";

/**
 * An error if the session began in a nested project whose folder has since been renamed or deleted. The entry then
 * finds only the outer project, and the inner one's guards would stop in silence.
 */
export function movedProject({ projectDirVariable = "" }: Client, projectDir: string): KitError | undefined {
  const start = process.env[projectDirVariable];
  if (!start?.startsWith(`${projectDir}/`) || existsSync(start)) return undefined;
  const configs = ancestors(start)
    .filter((folder) => !existsSync(folder))
    .map((folder) => `${relative(projectDir, folder)}/.claude/kit.json`);
  const { stdout } = process
    .getBuiltinModule("node:child_process")
    .spawnSync("git", ["ls-tree", "HEAD", "--", ...configs], { cwd: projectDir, encoding: "utf8" });
  return stdout ? new KitError("config", `${start} is gone. Move it back, or start a new session.`) : undefined;
}
