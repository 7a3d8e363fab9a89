import { existsSync, realpathSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, dirname, extname, isAbsolute, join, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ancestors, FORWARDS_TO, inMainCheckout, KitError, libraryDir, messageOf, withinCheckout } from "@kit/shared";
import type { Watch } from "@kit/shared/packages";
import { createPathsMatcher, parseTsconfig } from "get-tsconfig";
import { createJiti } from "jiti";
import { findConstants } from "./constants.ts";
import { needsKit } from "./needs-kit.ts";
import { onlyDeclares } from "./only-declares.ts";
import { OWN_REQUIRE, referenceFinder, type References } from "./references.ts";
import type { CompiledModule, Target } from "./snapshot.ts";
import type { Syntax } from "./syntax.ts";

export { entryFile } from "@kit/shared/packages";
export { isConstant } from "./constants.ts";
export type { LateImport, References } from "./references.ts";

const jiti = createJiti(import.meta.url, { fsCache: false, moduleCache: false });
const TYPESCRIPT = /\.[cm]?tsx?$/i;

/** Turns one of the user's files into CommonJS whose lines are the source's lines. */
export function compile(file: string, source: string, plugins: readonly object[] = []): CompiledModule {
  const module: CompiledModule = {
    code: "",
    esm: false,
    awaits: false,
    imports: [],
    targets: {},
    constants: {},
    alters: [],
  };
  const code = jiti.transform({
    source: source.replace(/^#!/, "//"),
    filename: file,
    ts: TYPESCRIPT.test(file),
    babel: { plugins: [...plugins, inspector(module)].map((plugin) => () => plugin) },
  });
  const failure = /^exports\.__JITI_ERROR__ = (.*)$/s.exec(code)?.[1];
  if (!failure) return { ...module, code: withoutNamespaceCopies(code) };
  const { line, message } = JSON.parse(failure) as { line: number; message: string };
  throw new KitError("hook", `syntax error at ${file}:${line}: ${message.trim().split("\n", 1)[0]}`);
}

/** Babel copies a module for each `import * as`, which is slow in a new process. kit's own are namespaces already. */
function withoutNamespaceCopies(code: string): string {
  const direct = code.replaceAll(/= _interopRequireWildcard\((require\("@kit\/(?:runtime|effects)"\))\);/g, "= $1;");
  const withoutHelper = direct.replace(/function _interopRequireWildcard\(.*?\}\)\(e, t\);\}/, "");
  return withoutHelper.includes("_interopRequireWildcard") ? direct : withoutHelper;
}

/** Compiles a file that will run away from its folder, and finds all that it needs from there. */
export function compileToCarry(file: string, source: string): CompiledModule & { references: References } {
  const references: References = { imports: [], paths: [] };
  const module = compile(file, source, [referenceFinder(references)]);
  // Compiling would make plain CommonJS strict.
  const isPlain = !module.esm && !TYPESCRIPT.test(file) && !/jitiImport|__importMeta|__kitRequire/.test(module.code);
  const code = isPlain ? source.replace(/^#!/, "//") : module.code + (references.makesRequire ? OWN_REQUIRE : "");
  return { ...module, code, references };
}

/** A Babel plugin that learns what the loader must know before it evaluates a module. */
function inspector(module: CompiledModule): object {
  const visitor = {
    "ImportDeclaration|ExportDeclaration"({ node }: Syntax) {
      module.esm = true;
      if (node.source && node.exportKind !== "type") module.imports.push(node.source.value);
    },
    "AwaitExpression|ForOfStatement"(path: Syntax) {
      if (path.node.await !== false && !path.getFunctionParent()) module.awaits = true;
    },
    MetaProperty(path: Syntax) {
      if (path.node.meta?.name === "import") path.replaceWith({ type: "Identifier", name: "__importMeta" });
    },
  };
  return {
    pre: ({ path }: { path: Syntax }) =>
      void Object.assign(module, findConstants(path), { onlyDeclares: onlyDeclares(path) }),
    visitor,
  };
}

/** Finds what an import refers to. `kitDir` is where `@kit/*` is looked for when the project does not have it. */
export function resolveImport(specifier: string, importer: string, esm: boolean, kitDir: string, watch: Watch): Target {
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
    // For a .js that means .ts, jiti would ask require(), which remembers where a link once led.
    const typed = candidate.replace(/\.([cm]?)js(x?)$/, ".$1ts$2");
    const path = find(!existsSync(candidate) && existsSync(typed) ? typed : candidate);
    // Watch every candidate path: a link may be repointed, or a new file may come to satisfy the import first.
    const stem = candidate.replace(/\.[cm]?jsx?$/, "");
    const ending = extname(path ?? "");
    const names = path === candidate ? [] : [`${stem}.ts`, `${stem}.js`, stem + ending, `${candidate}/index${ending}`];
    for (const name of [candidate, ...names]) watch.path(name);
    if (path) return { path, native: extname(path) === ".node" };
  }

  const kit = specifier.startsWith("@kit/") ? [resolve(libraryDir(kitDir, specifier), "package.json")] : [];
  if (!isPath) watchPackage(specifier, from, watch);
  // A template belongs with the libraries of its own kit, whatever lies around that.
  const first = from.startsWith(join(kitDir, "templates", sep)) ? kit : [];
  for (const origin of isPath ? [] : [...first, ...originsOf(specifier, from), ...kit]) {
    if (origin !== from) watchPackage(specifier, origin, watch);
    const path = find(specifier, pathToFileURL(origin).href);
    // A forwarding package would cost one more module, and its kit may be gone.
    if (!path || (kit.some(existsSync) && existsSync(join(path, "../..", FORWARDS_TO)))) continue;
    watch.path(path);
    return { path, native: !TYPESCRIPT.test(path) && (kit.length > 0 || !needsKit(path)) };
  }
  const cure = isPath ? "Check the path." : packageCure(specifier);
  throw Object.assign(new Error(`cannot find "${specifier}", imported by ${importer}. ${cure}`), {
    code: "MODULE_NOT_FOUND",
  });
}

/** The files from which a package is looked for. A worktree that lacks it borrows the main checkout's. */
function originsOf(specifier: string, importer: string): string[] {
  const twin = specifier.startsWith("#") ? undefined : inMainCheckout(importer);
  if (!twin) return [importer];
  // From a worktree inside the main checkout, Node's search would go on to the root's packages, past nearer ones.
  const isOwn = withinCheckout(importer).folders.some((folder) =>
    existsSync(join(folder, "node_modules", packageOf(specifier))),
  );
  return isOwn ? [importer] : [twin, importer];
}

/** An upgrade changes the manifest or turns a link, and a package installed nearer takes the import over. */
function watchPackage(specifier: string, importer: string, watch: Watch): void {
  const name = packageOf(specifier);
  const folders = name.startsWith("#")
    ? ancestors(dirname(importer))
    : (createRequire(importer).resolve.paths(name) ?? []).map((folder) => join(folder, name));
  for (const folder of folders) {
    watch.path(folder);
    if (existsSync(join(folder, "package.json"))) return watch.text(join(folder, "package.json"));
  }
}

function packageOf(specifier: string): string {
  return /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
}

/** Where `paths` sends an import. Outer tsconfigs count too, since the hooks' own would otherwise hide the project's. */
function mappedPaths(specifier: string, importer: string, watch: Watch): string[] {
  const paths: string[] = [];
  for (const folder of ancestors(dirname(importer))) {
    // The project's paths are not for its dependencies.
    if (basename(folder) === "node_modules") break;
    const path = join(folder, "tsconfig.json");
    watch.text(path);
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
      if (file) watch.text(file);
    }
  }
}

function packageCure(specifier: string): string {
  return specifier.startsWith("@kit/")
    ? "Check its name, or link it from a built clone of kit: on npm, the @kit scope is someone else's."
    : "Install the package, or check its name.";
}
