import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const CACHE = join(import.meta.dirname, "../../node_modules/.cache/kit-bench");

/**
 * Installs a package on first use and returns the `node_modules` folder that holds it.
 * These are too large to make every contributor download them with the workspace.
 */
export function installOnce(name: string, version: string): string {
  const folder = join(CACHE, `${name.replace("/", "+")}@${version}`);
  const finished = join(folder, "installed");
  if (!existsSync(finished)) {
    console.error(`Installing ${name} ${version}…`);
    mkdirSync(folder, { recursive: true });
    const flags = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund"];
    execFileSync("npm", ["install", ...flags, `${name}@${version}`], { cwd: folder, stdio: "pipe" });
    writeFileSync(finished, "");
  }
  return join(folder, "node_modules");
}
