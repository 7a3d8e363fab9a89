import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** git's list of ignored files that is never committed, and the pattern in it for `name`, a path in the project. */
export function excludeFile(projectDir: string, name: string): { path: string; pattern: string } | undefined {
  const args = ["rev-parse", "--git-path", "info/exclude", "--show-prefix"];
  const { status, stdout } = spawnSync("git", args, { cwd: projectDir, encoding: "utf8" });
  if (status !== 0) return undefined;
  const [path = "", prefix = ""] = stdout.split("\n");
  return { path: resolve(projectDir, path), pattern: `/${prefix.replaceAll(/[*?[\\]/g, "\\$&")}${name}` };
}
