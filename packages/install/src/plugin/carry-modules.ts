// Bundles a hook with kit's own compiler and resolver, so that an import means in the plugin what it means in the project.
import { existsSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, sep } from "node:path";
import { codePath, type Graph } from "@kit/host";
import { compileToCarry, type LateImport, type References, resolveImport } from "@kit/runtime/compiler";
import { attempt, isFile, isWithin, readText } from "@kit/shared";
import { type Cargo, type Owner, packageOf, refusal } from "./cargo.ts";

/** The plugin's engine has these in it. */
const PROVIDED = /^@kit\/(?:runtime|effects)$/;

const BOUND_TO_THE_MACHINE: Record<string, string> = {
  "@kit/bridge": "it forwards events to a local server, which a plugin does not bring",
  "@kit/mcp-codegen": "it writes MCP types into the project, with a program that a plugin does not bring",
};

const UNWATCHED = { text() {}, path() {} };

/** Compiling is slow, and hooks share modules. */
export type Compiled = Map<string, ReturnType<typeof compileToCarry>>;

export function findImport(specifier: string, importer: string, esm: boolean, kitDir: string): string {
  return resolveImport(specifier, importer, esm, kitDir, UNWATCHED).path;
}

/** All that a module imports, at once or later. A computed name is unset. */
export function specifiersOf({ imports, references }: ReturnType<typeof compileToCarry>): (string | undefined)[] {
  return [...imports, ...references.imports.map(({ specifier }) => specifier)];
}

/** Adds a module and all that it may load to the cargo. */
export function carryModules(main: string, owner: Owner, cargo: Cargo, compiled: Compiled): Omit<Graph, "specs"> {
  const modules: Graph["modules"] = {};

  function carry(file: string, whose: Owner): string {
    if (/\.(?:json|node)$/i.test(file)) return cargo.copy(file, whose);
    const id = cargo.placeOf(file, whose);
    if (modules[id]) return id;
    const module = compiled.get(file) ?? compileToCarry(file, readText(file) ?? "");
    compiled.set(file, module);
    const { code, esm, awaits, onlyDeclares, imports, references } = module;
    const targets: Record<string, string> = {};
    modules[id] = { esm, awaits, onlyDeclares, imports, targets };
    cargo.files.set(codePath(id), { content: code });

    const kind = esm ? "import" : "require";
    const all = [
      ...imports.map((specifier): LateImport => ({ specifier, kind, optional: false })),
      ...references.imports,
    ];
    for (const one of all) {
      const target = follow(one, file, whose);
      if (one.specifier && target) targets[one.specifier] ??= target;
    }
    if (references.locates && whose !== "kit") carryData(file, whose, references, cargo);
    return id;
  }

  function follow({ specifier, line, kind, optional }: LateImport, importer: string, whose: Owner): string | undefined {
    if (specifier === undefined) {
      if (whose === "kit" || (optional && whose === "package")) return undefined;
      const cure = whose === "project" ? "Name each module in an import of its own." : "Use another package.";
      throw refusal(`${cargo.show(importer)}:${line} has a computed import, which cannot be bundled`, cure);
    }
    if (isBuiltin(specifier)) return specifier.replace(/^(?:node:)?/, "node:");
    if (PROVIDED.test(specifier)) return undefined;
    const bound = BOUND_TO_THE_MACHINE[specifier.split("/", 2).join("/")];
    if (bound) throw refusal(bound, "Install it in each project that needs it.");

    const find = (): string => findImport(specifier, importer, kind === "import", cargo.kitDir);
    // A package may name one that is not installed, on a path that it never takes.
    const file = optional || (whose !== "project" && line !== undefined) ? attempt(find) : find();
    if (!file) return undefined;
    const id = carry(file, ownerOf(file, specifier, whose));
    const isNodesImport = kind === "import" && whose !== "project" && !/tsx?$/.test(importer);
    return isNodesImport && !modules[id]?.esm && compiled.get(file)?.code.includes("__esModule")
      ? asNodeImports(id)
      : id;
  }

  /** To Node, the default export of CommonJS is all of its exports, even if it was compiled from an ES module. */
  function asNodeImports(id: string): string {
    const content = 'const all = require("."); module.exports = { ...all, __esModule: true, default: all };\n';
    cargo.files.set(codePath(`${id}.default`), { content });
    modules[`${id}.default`] = { esm: false, awaits: false, imports: [], targets: { ".": id } };
    return `${id}.default`;
  }

  return { main: carry(main, owner), modules };
}

export function ownerOf(file: string, specifier: string, importer: Owner): Owner {
  if (importer === "kit" || specifier.startsWith("@kit/")) return "kit";
  // A workspace's package is linked, so its real path has no node_modules.
  const isPackage =
    file.includes(`${sep}node_modules${sep}`) || `${specifier}/`.startsWith(`${packageOf(file)?.name}/`);
  return isPackage ? "package" : importer;
}

/** Takes the files that a module names from its own folder. */
function carryData(file: string, owner: Owner, { locates, paths }: References, cargo: Cargo): void {
  const cure = 'Name the file in full, as in join(import.meta.dirname, "rules.txt"), or start from context.projectDir.';
  const named = paths
    .map(({ text, sure }) => ({ path: join(dirname(file), text), sure }))
    .filter(({ path }) => existsSync(path));
  const beside = named.filter(({ path }) => !isWithin(file, path));
  const climbs = named.some(({ path, sure }) => sure && isWithin(dirname(dirname(file)), path));
  if (owner === "project" && (climbs || (locates === "folder" && beside.length === 0)))
    throw refusal(`${cargo.show(file)} looks for files from its own folder, and kit cannot tell which`, cure);
  const root = owner === "project" ? undefined : packageOf(file)?.folder;
  for (const { path } of beside.filter((one) => !root || isWithin(one.path, root)))
    for (const data of isFile(path) ? [path] : cargo.filesIn(path, owner)) carryLinked(data, owner, cargo);
}

/** Takes a file under its own name, once it is known that what it may link to can travel too. */
export function carryLinked(file: string, owner: Owner, cargo: Cargo): string {
  cargo.placeOf(realpathSync(file), owner);
  return cargo.copy(file, owner);
}
