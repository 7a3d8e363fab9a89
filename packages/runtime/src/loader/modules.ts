import { existsSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { codeOf, expectUtf8, KitError, parseJson, readText } from "@kit/shared";
import type { Watch } from "@kit/shared/packages";
import type { Supervisor } from "../engine/supervise.ts";
import type * as Compiler from "./compiler.ts";
import { whileImporting } from "./registration.ts";
import {
  type CompiledModule,
  destinationOf,
  holds,
  isData,
  isPackage,
  type Snapshot,
  type Target,
} from "./snapshot.ts";

/** Packages that the host has in memory already, by the name that hooks import. */
export type Provided = Readonly<Record<string, (() => object) | undefined>>;

type Limit = Supervisor["limit"];

interface Instance {
  exports: object;
  started?: true;
  /** Settles when the module has been evaluated, if that takes waiting. */
  ready?: Promise<unknown>;
}

const PARAMETERS = "exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve, __importMeta";

/**
 * One hook file and what it imports, evaluated from a snapshot. The compiler is loaded only for what the snapshot
 * lacks, which is then added to it.
 */
export class Modules {
  readonly #instances = new Map<string, Instance>();
  /** For each data file and package that was loaded, whether it is still as it was. The snapshot has neither. */
  readonly #unchanged = new Map<string, () => boolean>();
  #main?: string;
  readonly #snapshot: Snapshot;
  readonly #provided: Provided;
  /** Where `@kit/*` is looked for when the project does not have it. */
  readonly #kitDir: string;
  readonly #onChange: () => void;
  readonly #watcher: Watch = { text: (file) => this.#watch(file), path: (path) => this.#follow(path) };

  constructor(snapshot: Snapshot, { provided, kitDir }: { provided: Provided; kitDir: string }, onChange: () => void) {
    this.#snapshot = snapshot;
    this.#provided = provided;
    this.#kitDir = kitDir;
    this.#onChange = onChange;
  }

  /** The hook file in its real folder, from where its own `require` finds what lies beside a linked package. */
  get main(): string {
    const { file } = this.#snapshot;
    if (isPackage(file)) return (this.#snapshot.entry ??= compiler().entryFile(file, this.#watcher));
    if (isData(file)) return file;
    return (this.#main ??=
      this.#follow(file) === file ? file : `${this.#follow(dirname(file)) ?? dirname(file)}${sep}${basename(file)}`);
  }

  /** Whether all that the hook is made of is still the same. */
  isFresh(): boolean {
    return holds(this.#snapshot) && [...this.#unchanged.values()].every((isSame) => isSame());
  }

  /** Whether an export of the hook file is the same at every load. */
  isConstant(name: string): boolean {
    return isData(this.main) || compiler().isConstant(this.#snapshot.modules, this.main, name);
  }

  /** Compiles a file and its static imports. Says whether evaluating them may take waiting. */
  prepare(file: string, seen: Set<string> = new Set()): boolean {
    if (seen.has(file) || isData(file)) return false;
    seen.add(file);
    let waits = this.#compiled(file).awaits;
    for (const { path, native } of this.#staticImports(file)) {
      // A package may have a top-level await of its own.
      if (native ? isAbsolute(path) : this.prepare(path, seen)) waits = true;
    }
    return waits;
  }

  /** Whether evaluating a file and its static imports may never end. */
  maySpin(file: string): boolean {
    if (isData(file)) return false;
    return (
      !this.#compiled(file).onlyDeclares || this.#staticImports(file).some(({ path }) => !path.startsWith("node:"))
    );
  }

  /** Evaluates a file at once, which lets one time limit cover all of it. */
  require(file: string): object {
    const instance = this.#instance(file);
    if (!instance.started && isData(file)) Object.assign(instance, { exports: this.#readData(file), started: true });
    if (!instance.started && this.#compiled(file).awaits) {
      throw new KitError("hook", `${file} has a top-level await, so it must be imported, not required.`);
    }
    if (!instance.started) void this.#evaluate(file);
    return instance.exports;
  }

  /** Evaluates a file after its static imports, each in turn. */
  async import(file: string, limit: Limit, importers: readonly string[] = []): Promise<object> {
    const instance = this.#instance(file);
    if (!this.prepare(file)) return limit(() => this.require(file));
    if (!importers.includes(file)) await (instance.ready ??= this.#link(file, limit, [...importers, file]));
    return instance.exports;
  }

  async #link(file: string, limit: Limit, importers: readonly string[]): Promise<void> {
    const instance = this.#instance(file);
    if (instance.started) return;
    // A module in a cycle sees this one's exports before they are filled in.
    instance.started = true;
    if (this.#compiled(file).esm) Object.defineProperty(instance.exports, "__esModule", { value: true });
    for (const target of this.#staticImports(file)) await this.#importTarget(target, limit, importers);
    await limit(() => this.#evaluate(file));
  }

  async #importTarget({ path, native }: Target, limit: Limit, importers?: readonly string[]): Promise<object> {
    if (!native) return this.import(path, limit, importers);
    try {
      return this.#requireNative(path);
    } catch (error) {
      if (codeOf(error) !== "ERR_REQUIRE_ASYNC_MODULE") throw error;
      const imported = (await whileImporting(async () => await import(pathToFileURL(path).href))) as object;
      const exports = { __esModule: true, ...imported };
      this.#instances.set(path, { exports });
      return exports;
    }
  }

  #requireNative(path: string): object {
    if (!isAbsolute(path)) return process.getBuiltinModule(path) ?? (nativeRequire(path) as object);
    if (!this.#unchanged.has(path)) {
      // A package may be edited in place, and is too large to compare.
      const stamp = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.ctimeMs;
      const loaded = stamp();
      this.#unchanged.set(path, () => stamp() === loaded);
    }
    return this.#instances.get(path)?.exports ?? (whileImporting(() => nativeRequire(path)) as object);
  }

  #readData(file: string): unknown {
    const text = readText(file);
    this.#unchanged.set(file, () => readText(file) === text);
    return parseJson(checkedSource(file, text ?? null), file);
  }

  #evaluate(file: string): unknown {
    const { code, awaits } = this.#compiled(file);
    const instance = this.#instance(file);
    instance.started = true;
    const require = (specifier: string): object => {
      const provide = this.#provided[specifier];
      if (provide) return provide();
      const target = this.#target(specifier, file);
      return target.native ? this.#requireNative(target.path) : this.require(target.path);
    };
    require.resolve = (specifier: string): string => this.#target(specifier, file).path;
    const importLater = async (specifier: string): Promise<object> =>
      this.#provided[specifier]?.() ?? this.#importTarget(this.#target(specifier, file), (run) => run());
    const resolveUrl = (specifier: string): string => pathToFileURL(require.resolve(specifier)).href;
    const meta = {
      filename: file,
      dirname: dirname(file),
      main: false,
      get url() {
        return pathToFileURL(file).href;
      },
    };

    const script = new Script(`(${awaits ? "async " : ""}function (${PARAMETERS}) {${code}\n})`, { filename: file });
    const body = script.runInThisContext() as (...args: unknown[]) => unknown;
    const { exports } = instance;
    const run = (): unknown =>
      body.call(exports, exports, require, instance, file, dirname(file), importLater, resolveUrl, meta);
    return file === this.main ? run() : whileImporting(run);
  }

  #instance(file: string): Instance {
    const instance = this.#instances.get(file) ?? { exports: {} };
    this.#instances.set(file, instance);
    return instance;
  }

  #staticImports(file: string): Target[] {
    const specifiers = this.#compiled(file).imports.filter((specifier) => !this.#provided[specifier]);
    return specifiers.map((specifier) => this.#target(specifier, file));
  }

  #compiled(file: string): CompiledModule {
    const known = this.#snapshot.modules[file];
    if (known) return known;
    const source = checkedSource(file, this.#watch(file));
    this.#snapshot.modules[file] = compiler().compile(file, source);
    this.#onChange();
    return this.#snapshot.modules[file];
  }

  #target(specifier: string, importer: string): Target {
    const { targets, esm } = this.#compiled(importer);
    if (Object.hasOwn(targets, specifier)) return targets[specifier] as Target;
    targets[specifier] = compiler().resolveImport(specifier, importer, esm, this.#kitDir, this.#watcher);
    this.#onChange();
    return targets[specifier];
  }

  #watch(file: string): string | null {
    return (this.#snapshot.inputs[file] ??= readText(file) ?? null);
  }

  #follow(path: string): string | null {
    return (this.#snapshot.paths[path] ??= destinationOf(path));
  }
}

function checkedSource(file: string, text: string | null): string {
  if (text === null) {
    const fault = existsSync(file) ? "is a folder, not a file" : "does not exist";
    throw new KitError("hook", `${file} ${fault}. Restore it, or uninstall the hook.`);
  }
  expectUtf8(file, text);
  return text;
}

export function nativeRequire(id: string): unknown {
  // Not imported at the top, since most calls need no package and the module takes time to load.
  return process.getBuiltinModule("node:module").createRequire(import.meta.url)(id);
}

/** By its package name, so that no bundler pulls jiti into the hook path. */
function compiler(): typeof Compiler {
  return nativeRequire("@kit/runtime/compiler") as typeof Compiler;
}
