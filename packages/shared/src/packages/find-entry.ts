import { posix } from "node:path";
import { exports as resolveExports, type Package } from "resolve.exports";
import { KitError } from "../errors.ts";

const ENDINGS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];
/** Where a hook is when no manifest says so. The second row counts only if the first has nothing. */
const USUAL = [
  ["hook", "index"],
  ["src/hook", "src/index"],
];

/**
 * Which file of a package or a repository holds its hook, as a path from its root. `has` says whether such a path is a
 * file. Throws if there is none, or more than one, with a message that continues "…: ".
 */
export function findEntry(manifest: Record<string, unknown>, subpath: string, has: (path: string) => boolean): string {
  const isFile = (path: string): boolean => !/^\.\.\/|^\//.test(path) && has(path);
  // A command hook's own script is often the manifest's "main".
  if (!subpath && isFile("hook.json")) return "hook.json";

  const isClosed = manifest.exports != null;
  const given = isClosed ? exported(manifest, subpath) : [subpath || manifest.main];
  const named = given.flatMap((path) => (typeof path === "string" && path ? posix.normalize(path) : []));
  const entry = named.flatMap((path) => (isClosed ? path : [path, ...withEndings(path)])).find(isFile);
  if (entry) return entry;
  if (isClosed && named.length === 0)
    throw refusal(`its package.json does not export "${subpath ? `./${subpath}` : "."}".${exportsOf(manifest)}`);

  // What is named may be a folder. A repository often lacks the built file that it names, and has the source.
  for (const folder of [...(isClosed ? [] : named), ...(subpath ? [] : ["."])]) {
    if (isFile(posix.join(folder, "hook.json"))) return posix.join(folder, "hook.json");
    for (const stems of USUAL) {
      const found = stems.flatMap((stem) => withEndings(posix.join(folder, stem))).filter(isFile);
      if (found.length > 1)
        throw refusal(`its hook could be ${found.join(" or ")}. Its package.json must name one in "exports".`);
      if (found[0]) return found[0];
    }
  }
  if (named[0]) throw refusal(`it has no ${named[0]}. Check the name, or whether it has to be built first.`);
  throw refusal('it has no hook.json, hook.ts or index.ts, and no package.json that names a file in "exports".');
}

function refusal(why: string): KitError {
  return new KitError("hook", why);
}

function withEndings(stem: string): string[] {
  return ENDINGS.map((ending) => stem + ending);
}

/** kit loads both kinds of module, so a package may offer either. */
function exported({ exports }: Record<string, unknown>, subpath: string): string[] {
  return [false, true].flatMap((require) => {
    try {
      return resolveExports({ name: "", exports } as Package, subpath ? `./${subpath}` : ".", { require }) ?? [];
    } catch {
      // It throws when nothing matches.
      return [];
    }
  });
}

function exportsOf({ exports }: Record<string, unknown>): string {
  const paths = Object.keys(exports ?? {}).filter((key) => key.startsWith(".") && key !== "./package.json");
  return paths.length > 0 ? ` It exports: ${paths.join(", ")}` : "";
}
