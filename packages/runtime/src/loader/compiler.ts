import { existsSync, realpathSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, extname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createPathsMatcher, parseTsconfig } from "get-tsconfig";
import { createJiti } from "jiti";
import { KitError, messageOf } from "../errors.ts";
import { ancestors } from "../files.ts";
import { parseJson } from "../json.ts";
import type { CompiledModule, Target } from "./snapshot.ts";

/** Notes a file, present or not, on which a result depends. */
type Watch = (file: string) => void;

const jiti = createJiti(import.meta.url, { fsCache: false, moduleCache: false });
const TYPESCRIPT = /\.[cm]?tsx?$/i;

/** Turns one of the user's files into CommonJS whose lines are the source's lines. */
export function compile(file: string, source: string): CompiledModule {
  const module: CompiledModule = { code: "", esm: false, awaits: false, imports: [], targets: {} };
  if (extname(file).toLowerCase() === ".json") {
    return {
      ...module,
      code: `module.exports = JSON.parse(${JSON.stringify(JSON.stringify(parseJson(source, file)))});`,
    };
  }
  const code = jiti.transform({
    source: source.replace(/^#!/, "//"),
    filename: file,
    ts: TYPESCRIPT.test(file),
    babel: { plugins: [() => ({ visitor: inspector(module) })] },
  });
  const failure = /^exports\.__JITI_ERROR__ = (.*)$/s.exec(code)?.[1];
  if (!failure) return { ...module, code };
  const { line, message } = JSON.parse(failure) as { line: number; message: string };
  throw new KitError("hook", `syntax error at ${file}:${line}: ${message.trim().split("\n", 1)[0]}`);
}

interface NodePath {
  node: { source?: { value: string } | null; exportKind?: string; await?: boolean; meta?: { name: string } };
  getFunctionParent(): unknown;
  replaceWith(node: object): void;
}

/** A Babel visitor that learns what the loader must know before it evaluates a module. */
function inspector(module: CompiledModule): object {
  return {
    "ImportDeclaration|ExportDeclaration"({ node }: NodePath) {
      module.esm = true;
      if (node.source && node.exportKind !== "type") module.imports.push(node.source.value);
    },
    "AwaitExpression|ForOfStatement"(path: NodePath) {
      if (path.node.await !== false && !path.getFunctionParent()) module.awaits = true;
    },
    MetaProperty(path: NodePath) {
      if (path.node.meta?.name === "import") path.replaceWith({ type: "Identifier", name: "__importMeta" });
    },
  };
}

/** Finds what an import refers to. `kitUrl` is where `@kit/*` is looked for when the project does not have it. */
export function resolveImport(specifier: string, importer: string, esm: boolean, kitUrl: string, watch: Watch): Target {
  if (isBuiltin(specifier)) return { path: specifier, native: true };
  const from = realpathSync(importer);
  const find = (id: string, parentURL = pathToFileURL(from).href): string | undefined => {
    const url = jiti.esmResolve(id, { parentURL, try: true, conditions: ["node", esm ? "import" : "require"] });
    const path = url?.startsWith("file:") ? fileURLToPath(url) : url;
    return path && existsSync(path) ? realpathSync(path) : undefined;
  };

  const local = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
  const isPath = local.startsWith(".") || isAbsolute(local);
  for (const candidate of isPath ? [resolve(dirname(from), local)] : mappedPaths(specifier, from, watch)) {
    const path = find(candidate);
    // A file made later under one of these names would take the import over.
    if (path !== candidate) for (const name of [candidate, `${candidate}.ts`, `${candidate}.js`]) watch(name);
    if (path) return { path, native: extname(path) === ".node" };
  }

  const path = isPath
    ? undefined
    : (find(specifier) ?? (specifier.startsWith("@kit/") ? find(specifier, kitUrl) : undefined));
  if (!path) {
    const cure = isPath ? "Check the path." : packageCure(specifier);
    throw Object.assign(new Error(`cannot find "${specifier}", imported by ${importer}. ${cure}`), {
      code: "MODULE_NOT_FOUND",
    });
  }
  watchManifest(specifier, from, watch);
  // A workspace's own package is edited without its version changing.
  if (!path.includes("/node_modules/") && !specifier.startsWith("@kit/")) watch(path);
  return { path, native: !TYPESCRIPT.test(path) };
}

/** An upgrade changes the manifest, and may move the package's files. */
function watchManifest(specifier: string, importer: string, watch: Watch): void {
  const name = /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
  const folders = name.startsWith("#")
    ? ancestors(dirname(importer))
    : (createRequire(importer).resolve.paths(name) ?? []).map((folder) => join(folder, name));
  const manifest = folders.map((folder) => join(folder, "package.json")).find(existsSync);
  if (manifest) watch(manifest);
}

/** Where `paths` sends an import. Outer tsconfigs count too, since the hooks' own would otherwise hide the project's. */
function mappedPaths(specifier: string, importer: string, watch: Watch): string[] {
  const paths: string[] = [];
  for (const folder of ancestors(dirname(importer))) {
    const path = join(folder, "tsconfig.json");
    watch(path);
    if (existsSync(path)) paths.push(...(readPaths(path, watch)?.(specifier) ?? []));
    if (existsSync(join(folder, ".git"))) break;
  }
  return paths;
}

function readPaths(path: string, watch: Watch): ((specifier: string) => string[]) | null {
  // The cache's keys are the only record of the files that `extends` led to.
  const reads = new Map<string, string>();
  try {
    return createPathsMatcher({ path, config: parseTsconfig(path, reads) });
  } catch (error) {
    // A tsconfig that extends a package not yet installed must not break hooks that use no paths.
    console.error(`kit: ignored ${path}: ${messageOf(error)}`);
    return null;
  } finally {
    for (const key of reads.keys()) {
      const file = /^(?:readFileSync|existsSync):(.*\.json)(?::utf8|:)?$/.exec(key)?.[1];
      if (file) watch(file);
    }
  }
}

function packageCure(specifier: string): string {
  return specifier.startsWith("@kit/")
    ? "Check its name, or link it from a built clone of kit: on npm, the @kit scope is someone else's."
    : "Install the package, or check its name.";
}
