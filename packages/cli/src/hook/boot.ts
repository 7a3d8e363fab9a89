// What the launcher runs. It loads the hook path's bundles through V8's code cache, which Node 20 has no switch for:
// compiling them afresh would cost more than running them.
import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import type { Script } from "node:vm";
import { type answerOnOldNode, isOldNode } from "@kit/clients";
import { attempt, isWindows, userDirIn } from "@kit/shared";

// A relative folder is from where the client started, which is not known yet. Nothing is cached then.
const userDir = userDirIn();
const configDir = userDir.startsWith("/") || (isWindows && /^[a-z]:[\\/]/i.test(userDir)) ? userDir : undefined;
const cacheDir = configDir && `${configDir}/kit/cache`;

/** Set by the build: the clients that have a bundle. */
declare const CLIENT_NAMES: readonly string[];

const loaded = new Map<string, object>();
/** Fresh memory costs more than reading does, so every file is read into this. Only the part in use is paid for. */
const scratch = Buffer.allocUnsafe(2 ** 21);
/** How much of a cache's second copy is compared at a time. */
const CHUNK = 2 ** 16;

/** `@kit/effects` and each `kit:<name>` have a bundle of their own, so that only the calls that need one pay for it. */
function bundled(specifier: string): object | undefined {
  if (specifier === "@kit/runtime") return engine().runtime;
  const name = specifier === "@kit/effects" ? "effects" : specifier.startsWith("kit:") ? specifier.slice(4) : undefined;
  if (name && !loaded.has(name)) loaded.set(name, loadBundle(name));
  return name === undefined ? undefined : loaded.get(name);
}

/** Evaluates one of the bundles beside this file. Each is a function around a CommonJS module. */
function loadBundle(name: string): object {
  const filename = `${__dirname}/hook-${name}.cjs`;
  // V8 checks only the length of the source, so the name must tell builds apart. Each event caches the code it runs.
  const { ino, ctimeMs } = statSync(filename);
  const cacheFile = cacheDir && `${cacheDir}/hook-${name}-${process.argv[4]}-${process.version}-${ino}-${ctimeMs}.v8`;
  const source = readSource(filename);
  // Without a cache, hooks are only slower, so a failure to read or save one is ignored.
  const cachedData = cacheFile ? attempt(() => restore(cacheFile)) : undefined;
  const script = new (require("node:vm") as { Script: typeof Script }).Script(source, { filename, cachedData });
  if (cacheFile && (!cachedData || script.cachedDataRejected))
    process.once("exit", () => {
      attempt(() => exports.warmUp?.());
      attempt(() => save(script, cacheFile));
    });

  const exports: { warmUp?: () => void } = {};
  const body = script.runInThisContext() as (...args: unknown[]) => void;
  // A script from the cache cannot use import() itself.
  const importModule = async (specifier: string): Promise<unknown> => bundled(specifier) ?? import(specifier);
  body(
    exports,
    (specifier: string): unknown => bundled(specifier) ?? process.getBuiltinModule?.(specifier) ?? require(specifier),
    filename,
    __dirname,
    importModule,
  );
  return exports;
}

/**
 * A bundle's text, which is ASCII. V8 keeps a string of 128 KiB or more apart from its small objects, where a shorter
 * one would set off a garbage collection on most calls. So one of nearly that length is padded to it.
 */
function readSource(file: string): string {
  const descriptor = openSync(file, "r");
  const size = readSync(descriptor, scratch);
  closeSync(descriptor);
  const padded = size > 2 ** 16 ? Math.max(size, 2 ** 17) : size;
  return scratch.fill(" ", size, padded).toString("latin1", 0, padded);
}

/** V8 runs damaged code unchecked. It is saved twice, since comparing costs far less than any checksum at hand. */
function restore(file: string): Buffer | undefined {
  const descriptor = openSync(file, "r");
  try {
    const size = fstatSync(descriptor).size >> 1;
    if (readSync(descriptor, scratch, 0, size, null) < Math.max(1, size)) return undefined;
    for (let at = 0, length; at < size; at += length) {
      length = readSync(descriptor, scratch, size, CHUNK, null);
      if (length === 0 || scratch.compare(scratch, size, size + length, at, at + length) !== 0) return undefined;
    }
    return scratch.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}

function save(script: Script, file: string): void {
  mkdirSync(file.slice(0, file.lastIndexOf("/")), { recursive: true, mode: 0o700 });
  const code = script.createCachedData();
  writeFileSync(`${file}.${process.pid}`, Buffer.concat([code, code]), { mode: 0o600 });
  renameSync(`${file}.${process.pid}`, file);
  // Tells the launcher to size the heap. Before Node 24, that flag makes V8 reject the caches of Node's own modules.
  if (Number.parseInt(process.versions.node) >= 24) writeFileSync(`${cacheDir}/roomy-heap`, "", { mode: 0o600 });
  else rmSync(`${cacheDir}/roomy-heap`, { force: true });
}

/** Any client's bundle can tell who is calling, and can say that a name is unknown. */
function engine(): { main(): void; answerOnOldNode: typeof answerOnOldNode; runtime: object } {
  return bundled(`kit:${CLIENT_NAMES.includes(client) ? client : CLIENT_NAMES[0]}`) as ReturnType<typeof engine>;
}

// The launcher's flags are for this file alone, and a program that a hook forks would inherit them.
process.execArgv = [];
const [mode, client = "", event = "", projectDir = ""] = process.argv.slice(2);
if (isOldNode())
  engine().answerOnOldNode(3, {
    client,
    event,
    configDir: mode === "project" ? `${projectDir}/.claude` : mode === "plugin" ? projectDir : configDir,
  });
else engine().main();
