import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Change, linkTarget } from "@kit/clients/settings";
import { isEngine } from "@kit/host";
import { ancestors, attempt, FORWARDS_TO, isWithin, libraryDir } from "@kit/shared";
import { forwardingPackage } from "./forwarding-package.ts";
import type { Setup } from "./setup.ts";

/**
 * Puts a forwarding package for each of kit's own into `.claude/node_modules`, where the launcher, editors and test
 * runners all find them, even in a project that has no `package.json`.
 */
export function packageChanges(setup: Setup, kitDir: string): Change[] {
  // An engine has no types to offer, and must not take the place of a kit that has.
  if (isEngine(kitDir)) return [];
  const hasNodeTypes = setup.kind === "project" && findPackage("@types/node", setup.projectDir) !== undefined;
  return packagesOf(kitDir).flatMap(([name, found]): Change[] => {
    const path = join(setup.dir, "node_modules", name);
    const isLink = linkTarget(path) !== undefined;
    const isOurs = isLink || existsSync(join(path, FORWARDS_TO));
    // Any other folder there was put there by the user's package manager.
    if (!isOurs && existsSync(path)) return [];
    // Two copies of Node's types clash.
    if (name === "@types/node" && hasNodeTypes) return isOurs ? [{ path, action: "remove", internal: true }] : [];
    // A relative path survives moving the project, or mounting it in a container.
    const inside = setup.kind === "project" && isWithin(found, setup.projectDir) && !linkTarget(setup.dir);
    const files = forwardingPackage(found, inside ? relative(path, found) : found);
    const holds = ([file, text]: [string, string]): boolean =>
      attempt(() => readFileSync(join(path, file), "utf8")) === text;
    return !isLink && Object.entries(files).every(holds) ? [] : [{ path, action: "replace", files, internal: true }];
  });
}

/** The packages that a kit holds, itself first, each with its folder. */
function packagesOf(kitDir: string): [string, string][] {
  // From node_modules, Deno follows an import only into node_modules. A built clone has a link to its kit there.
  const linked = join(kitDir, "../../node_modules/.pnpm/node_modules/@kit/cli");
  const home = attempt(() => realpathSync(linked)) === kitDir ? linked : kitDir;
  const held: [string, string][] = [
    [manifestOf(kitDir).name, kitDir],
    ...librariesOf(kitDir).map((name): [string, string] => [name, libraryDir(home, name)]),
    ["@types/node", join(kitDir, "dist/types/@types/node")],
  ];
  return held.filter(([, folder]) => existsSync(folder));
}

export function librariesOf(kitDir: string): string[] {
  const folder = libraryDir(kitDir, "@kit/");
  return existsSync(folder) ? readdirSync(folder).map((name) => `@kit/${name}`) : [];
}

/** A hook anywhere runs, since kit's loader supplies its packages. An editor finds them only from inside `.claude`. */
export function editorNotes(file: string, setup: Setup): string[] {
  const folder = realpathSync(dirname(file));
  if (!/\.[cm]?tsx?$/.test(file) || isWithin(folder, setup.dir)) return [];
  const imported = readFileSync(file, "utf8").match(/(?<=from ["'])@kit\/[\w-]+/g) ?? [];
  const unfound = imported.find((name) => !findPackage(name, folder));
  return unfound
    ? [`${file} will run, but an editor will not find ${unfound} from there. In ${join(setup.dir, "hooks")} it would.`]
    : [];
}

function findPackage(name: string, from: string): string | undefined {
  const folder = ancestors(from)
    .map((ancestor) => join(ancestor, "node_modules", name))
    .find((candidate) => existsSync(join(candidate, "package.json")));
  return folder && realpathSync(folder);
}

export interface Manifest {
  name: string;
  version: string;
  license?: string;
}

export function manifestOf(packageDir: string): Manifest {
  return JSON.parse(readFileSync(join(packageDir, "package.json"), "utf8")) as Manifest;
}
