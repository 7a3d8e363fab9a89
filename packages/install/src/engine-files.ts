import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { isEngine } from "@kit/host";
import { filesUnder, KitError, libraryDir } from "@kit/shared";
import { librariesOf, manifestOf } from "./kit-packages.ts";

/** How one built file names another, whether it imports, requires or starts it. */
const FILE_NAME = /(?<=["'`])(?:\.\.?\/)*[\w.-]+\.c?js(?=["'`])/g;

/** The commands, and all that syncs MCP types, which holds a TypeScript compiler. */
const LEFT_OUT = /^dist\/(?:bin|background|server-text|ts-morph)\b/;

/**
 * The engine of the kit in `kitDir`: all that answers events with only Node, as each file's relative path and bytes.
 * Written into an empty folder, it is a kit without commands or types. It has every library, which adds a few percent
 * and lets a teammate who has no kit import one more. The same kit always gives the same bytes.
 */
export function engineFiles(kitDir: string): Map<string, Buffer> {
  if (isEngine(kitDir) || !existsSync(libraryDir(kitDir, "@kit/runtime")))
    throw new KitError("usage", `${kitDir} is not a whole kit of this version, so no engine can be made from it.`);
  const { name, version, license } = manifestOf(kitDir);
  const manifest = { name, version, license, private: true, type: "module" };
  const files = new Map<string, Buffer>([
    ["package.json", Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`)],
    [".gitignore", Buffer.from("# All of this is needed, whatever the project ignores elsewhere.\n!*\n")],
    [".gitattributes", Buffer.from("* -text linguist-generated\ndist/** -diff\n")],
  ]);

  const add = (path: string): void => {
    if (files.has(path) || /\.d\.[cm]?ts$/.test(path)) return;
    const bytes = readFileSync(join(kitDir, path));
    files.set(path, bytes);
    if (/\.c?js$/.test(path))
      for (const named of bytes.toString().match(FILE_NAME) ?? []) {
        const file = posix.join(posix.dirname(path), named);
        if (file.startsWith("dist/") && !LEFT_OUT.test(file) && existsSync(join(kitDir, file))) add(file);
      }
  };
  const addFolder = (folder: string): void => {
    for (const file of filesUnder(folder, []))
      if (file.isFile()) add(relative(kitDir, join(file.parentPath, file.name)).replaceAll(sep, "/"));
  };

  for (const file of readdirSync(join(kitDir, "dist")))
    if (/^hook.*\.cjs$|^shim-host\.js$|\.(?:md|json)$/.test(file)) add(`dist/${file}`);
  addFolder(join(kitDir, "templates"));
  for (const library of librariesOf(kitDir)) addFolder(libraryDir(kitDir, library));
  return new Map([...files].toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
