import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { filesUnder, kitHome } from "@kit/shared";
import { findPackage, manifestOf } from "./links.ts";
import type { Setup } from "./setup.ts";

/** Where npx, pnpm dlx, yarn dlx and bunx unpack a package. */
const TEMPORARY = /\/(?:_npx|dlx|dlx-\d+|bunx-[^/]+)\//;
/** pnpm, Yarn and Bun keep a package.json beside their global packages. */
const GLOBAL = /\/(?:pnpm|yarn|install)\/global(?:\/|$)/;

/**
 * The kit that entries should run. That is this one, unless it is in a temporary folder, or a project owns it and the
 * entries are the user's. Then it is a copy in the user's folder, which nothing else removes or upgrades.
 */
export function permanentKit(setup: Setup, kitDir: string): string {
  const [owner = "", inside] = kitDir.split("/node_modules/");
  const inProject = (folder: string): boolean => `${folder}/`.startsWith(`${setup.projectDir}/`);
  if (inside === undefined || `${owner}/`.startsWith(`${setup.dir}/`)) return kitDir;
  if (setup.kind === "project") return TEMPORARY.test(kitDir) && !inProject(owner) ? copyOf(kitDir) : kitDir;
  const belongsToProject = existsSync(join(owner, "package.json")) && !GLOBAL.test(owner);
  return belongsToProject || TEMPORARY.test(kitDir) ? copyOf(kitDir) : kitDir;
}

/** Each package gets a `node_modules` of its own with links to its dependencies, so two versions can live side by side. */
function copyOf(kitDir: string): string {
  const packages = closureOf(kitDir);
  const folders = [...packages.keys()];
  const place = (root: string, folder: string, name = manifestOf(folder).name): string =>
    join(root, String(folders.indexOf(folder)), "node_modules", name);
  const home = kitHome("copies", `${manifestOf(kitDir).version}-${fingerprint(folders)}`);
  if (existsSync(home)) return realpathSync(place(home, kitDir));

  mkdirSync(dirname(home), { recursive: true, mode: 0o700 });
  const staging = mkdtempSync(`${home}.`);
  try {
    for (const [folder, dependencies] of packages) {
      const filter = (path: string): boolean => path !== join(folder, "node_modules");
      cpSync(folder, place(staging, folder), { recursive: true, dereference: true, filter });
      for (const [name, found] of dependencies) {
        const link = place(staging, folder, name);
        mkdirSync(dirname(link), { recursive: true });
        if (!existsSync(link)) symlinkSync(relative(dirname(link), place(staging, found)), link);
      }
    }
    renameSync(staging, home);
  } catch (error) {
    // It is no failure if another kit has made the same copy meanwhile.
    if (!existsSync(home)) throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return realpathSync(place(home, kitDir));
}

/** Every package that kit needs, with the folders of its own dependencies by name. */
function closureOf(kitDir: string): Map<string, Map<string, string>> {
  const packages = new Map([[kitDir, new Map<string, string>()]]);
  for (const [folder, found] of packages) {
    const { dependencies, optionalDependencies, peerDependencies = {}, peerDependenciesMeta } = manifestOf(folder);
    const peers = Object.keys(peerDependencies).filter((name) => !peerDependenciesMeta?.[name]?.optional);
    for (const name of [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers]) {
      const dependency = findPackage(name, folder);
      if (!dependency) continue;
      found.set(name, dependency);
      if (!packages.has(dependency)) packages.set(dependency, new Map());
    }
  }
  return packages;
}

/** Builds from git share a version, so copies are told apart by their content. */
function fingerprint(folders: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of folders.flatMap((folder) => filesUnder(folder, ["node_modules"])))
    if (file.isFile()) hash.update(file.name).update(readFileSync(join(file.parentPath, file.name)));
  return hash.digest("hex").slice(0, 12);
}
