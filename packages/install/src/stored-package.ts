import { relative, sep } from "node:path";
import { realPath } from "@kit/effects/checkout";
import { ancestors, withinCheckout } from "@kit/shared";
import { dependsOn, packageCommand, parsePackageSource } from "@kit/shared/packages";
import type { Context } from "./context.ts";

/**
 * How an item names the hook that a package exports: as the user wrote it, after the folder that depends on the package.
 * So it holds no version and no path into a package manager's store.
 */
export function storedPackage(word: string, cwd: string, context: Context): { file: string; notes: string[] } {
  const { name, subpath } = parsePackageSource(word);
  const source = `npm:${name}${subpath && `/${subpath.replace(/\/+$/, "")}`}`;
  // A package manager would remove kit's packages from the node_modules of the user's folder itself.
  if (context.scope === "user") return { file: `hooks/${source}`, notes: [] };

  const { projectDir } = context.setup;
  const folders = ancestors(realPath(cwd));
  const workspaces = folders.slice(0, Math.max(0, folders.indexOf(projectDir))).toReversed();
  const owner = [...withinCheckout(projectDir).folders, ...workspaces].find((folder) => dependsOn(folder, name));
  if (owner && workspaces.includes(owner))
    return { file: `${relative(projectDir, owner).replaceAll(sep, "/")}/${source}`, notes: [] };
  if (owner || context.scope === "local") return { file: source, notes: [] };
  const note = `The project's package.json does not list ${name}, so a teammate may not get it. Run: ${packageCommand(projectDir, [name])}`;
  return { file: source, notes: [note] };
}
