// Copies the libraries' types, and the types that those import, into dist. Imports by name become relative, since
// there is no node_modules to find them in.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, join, posix, relative, sep } from "node:path";
import type { Rolldown } from "tsdown";
import { EXPORTS, manifestOf } from "./libraries.ts";

/** A comment is matched too, so that an example in one is passed over. */
const IMPORT = /\/\*[^]*?\*\/|(\bfrom ?|\bimport\(|\bimport |<reference path=)["']([^"'\n]+)["']|(?<!\/)\/\/(?!\/).*/g;

/** Inside `declare module`, a statement may not import a relative path, but a type may. */
const NESTED_IMPORT = /^( +)import \{ (\w+) \} from ("\.[^"]+");/gm;

function packageFolder(name: string, from: string): string {
  const folders = createRequire(join(from, "package.json")).resolve.paths(name) ?? [];
  const found = folders.map((folder) => join(folder, name)).find((folder) => existsSync(folder));
  if (!found) throw new Error(`The types in ${from} import "${name}", which is not installed.`);
  return realpathSync(found);
}

function entryOf(specifier: string, from: string): [folder: string, file: string] {
  const own = EXPORTS.find((one) => one.specifier === specifier);
  if (own) return [own.folder, own.types];
  const folder = packageFolder(specifier, from);
  const { exports, types = "index.d.ts" } = manifestOf(folder);
  const main = exports?.["."];
  return [folder, (typeof main === "object" && (main.types ?? main.import?.types)) || types];
}

const declarationOf = (path: string): string =>
  /\.d\.[cm]?ts$/.test(path) ? path : path.replace(/(?:\.([cm]?)js)?$/, ".d.$1ts");

/** The folders of the packages whose types were copied are added to `used`. */
export function copyDeclarations(used: Set<string>): Rolldown.Plugin {
  return {
    name: "copy-declarations",
    generateBundle() {
      const emitted = new Set<string>();
      const emit = (fileName: string, source: () => string): string => {
        if (emitted.has(fileName)) return fileName;
        emitted.add(fileName);
        this.emitFile({ type: "asset", fileName, source: source() });
        return fileName;
      };

      /** Gives the copy's path in dist. */
      const copy = (folder: string, file: string): string => {
        const { name, version, type, types, typesVersions } = manifestOf(folder);
        const isOwn = name.startsWith("@kit/");
        const home = isOwn ? name.replace("@kit", "packages") : `types/${name}`;
        if (!isOwn) {
          used.add(folder);
          emit(`${home}/package.json`, () => JSON.stringify({ name, version, type, types, typesVersions }));
        }
        const path = posix.join(home, file);
        const follow = (whole: string, start?: string, specifier = ""): string => {
          if (!start || isBuiltin(specifier) || specifier.startsWith("node:")) return whole;
          if (specifier.startsWith(".") || start.startsWith("<")) {
            copy(folder, posix.join(dirname(file), declarationOf(specifier)));
            return whole;
          }
          const target = relative(dirname(path), copy(...entryOf(specifier, folder))).replaceAll(sep, "/");
          return `${start}"${target.replace(/\.d\.([cm]?)ts$/, ".$1js")}"`;
        };
        return emit(path, () =>
          readFileSync(join(folder, file), "utf8")
            .replace(IMPORT, follow)
            .replace(NESTED_IMPORT, "$1type $2 = import($3).$2;"),
        );
      };

      for (const { folder, types } of EXPORTS) copy(folder, types);
      const node = packageFolder("@types/node", dirname(import.meta.dirname));
      // Older compilers have entries of their own.
      const older = Object.values(manifestOf(node).typesVersions ?? {}).flatMap((paths) => paths["*"] ?? []);
      for (const pattern of ["*", ...older]) copy(node, pattern.replace("*", "index.d.ts"));
    },
  };
}
