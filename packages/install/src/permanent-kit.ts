import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder, isWithin, kitHome } from "@kit/shared";
import { manifestOf } from "./kit-packages.ts";
import type { Setup } from "./setup.ts";

/** Where npx, pnpm dlx, yarn dlx and bunx unpack a package. */
const TEMPORARY = /[\\/](?:_npx|dlx|dlx-\d+|bunx-[^\\/]+)[\\/]/;
/** pnpm, Yarn and Bun keep a package.json beside their global packages. */
const GLOBAL = /[\\/](?:pnpm|yarn|Yarn\\Data|install)[\\/]global(?:[\\/]|$)/;

/**
 * The kit that entries should run. That is this one, unless it is in a temporary folder, or a project owns it and the
 * entries are the user's. Then it is a copy in the user's folder, which nothing else removes or upgrades.
 */
export function permanentKit(setup: Setup, kitDir: string): string {
  const [owner = "", inside] = kitDir.split(/[\\/]node_modules[\\/]/);
  if (inside === undefined || isWithin(owner, setup.dir)) return kitDir;
  if (setup.kind === "project")
    return TEMPORARY.test(kitDir) && !isWithin(owner, setup.projectDir) ? copyOf(kitDir) : kitDir;
  const belongsToProject = existsSync(join(owner, "package.json")) && !GLOBAL.test(owner);
  return belongsToProject || TEMPORARY.test(kitDir) ? copyOf(kitDir) : kitDir;
}

function copyOf(kitDir: string): string {
  const home = kitHome("copies", `${manifestOf(kitDir).version}-${fingerprint(kitDir)}`);
  // Under node_modules, test runners and editors take it for a package and not for the user's own code.
  const place = (root: string): string => join(root, "node_modules/@kit/cli");
  if (existsSync(home)) return realpathSync(place(home));

  mkdirSync(dirname(home), { recursive: true, mode: 0o700 });
  const staging = mkdtempSync(`${home}.`);
  try {
    cpSync(kitDir, place(staging), { recursive: true, filter: (path) => path !== join(kitDir, "node_modules") });
    renameSync(staging, home);
  } catch (error) {
    // It is no failure if another kit has made the same copy meanwhile.
    if (!existsSync(home)) throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return realpathSync(place(home));
}

/** Builds between two releases share a version, so copies are told apart by their content. */
function fingerprint(kitDir: string): string {
  const hash = createHash("sha256");
  for (const file of filesUnder(kitDir, ["node_modules"]))
    if (file.isFile()) hash.update(file.name).update(readFileSync(join(file.parentPath, file.name)));
  return hash.digest("hex").slice(0, 12);
}
