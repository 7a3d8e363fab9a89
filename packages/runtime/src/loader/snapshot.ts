import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import type { HookSpec } from "@kit/types/config";
import manifest from "../../package.json" with { type: "json" };
import { inPrivateFolder, prune, readText, shortHash, sweepCompiled } from "@kit/shared";
import type { Import } from "./syntax.ts";

/** What an import refers to. Node itself loads a native one; kit compiles the rest. */
export interface Target {
  path: string;
  native: boolean;
}

/** A made-up export name for the hook that a module passes to `runHook`, or calls `main` on. */
export const REGISTERED = "()";

export interface CompiledModule {
  code: string;
  esm: boolean;
  /** It has a top-level `await`. */
  awaits: boolean;
  /** Its top level has no loop and calls only `defineHook`, so it cannot spin. */
  onlyDeclares?: boolean;
  /** Its static imports, in order. */
  imports: string[];
  targets: Record<string, Target>;
  /**
   * The exports whose value is the same at every load, each with the imports that must be constant for that to hold.
   */
  constants: Record<string, Import[]>;
  /** The imports that its code may change. */
  alters: Import[];
}

/** All that was worked out about one hook file. It holds for as long as its inputs and its paths are the same. */
export interface Snapshot {
  key: string;
  /** When kit was built. Builds from git share a version number, so that alone cannot tell them apart. */
  build: string;
  /** The hook file, as it was named. */
  file: string;
  /** The file that it stands for, if it names a package. */
  entry?: string;
  /** The text of each file, or `null` for one that must stay absent. Text, unlike a time stamp, cannot miss an edit. */
  inputs: Record<string, string | null>;
  /** Where each path leads, or `null` for one that must stay absent. */
  paths: Record<string, string | null>;
  modules: Record<string, CompiledModule>;
  /** What the file declares, or `null` if it works that out as it loads. Unset until it has loaded. */
  specs?: HookSpec[] | null;
}

/** Raise it when snapshots change shape. */
const FORMAT = 2;

/** Data, which may be secret and needs no compiling, is never copied into a snapshot. */
export function isData(file: string): boolean {
  return file.slice(-5).toLowerCase() === ".json";
}

/** Whether a hook's source is `<folder>/npm:<package>`, which stands for the file that the package exports. */
export function isPackage(file: string): boolean {
  return file.includes("/npm:") || file.includes("\\npm:");
}

/** The saved snapshot if it is whole and still holds, else an empty one. `variant` is whatever else the specs depend on. */
export function openSnapshot(cacheDir: string, file: string, kitDir: string, variant: string): Snapshot {
  const key = [FORMAT, manifest.version, kitDir, variant, file].join("\n");
  const empty: Snapshot = { key, build: "", file, inputs: {}, paths: {}, modules: {} };
  if (isData(file) && !isPackage(file)) return empty;
  try {
    empty.build = buildOf(kitDir);
    const text = readFileSync(pathOf(cacheDir, key), "utf8");
    const first = text.slice(1, text.length >> 1);
    const saved = JSON.parse(first) as Snapshot;
    if (text === twice(first) && saved.key === key && saved.build === empty.build && holds(saved)) return saved;
  } catch {
    // Absent, unreadable or half-written: all mean compiling again.
  }
  sweepOnce(cacheDir);
  return empty;
}

export function holds({ inputs, paths }: Snapshot): boolean {
  for (const path in paths) if (destinationOf(path) !== paths[path]) return false;
  for (const input in inputs) if ((readText(input) ?? null) !== inputs[input]) return false;
  return true;
}

export function destinationOf(path: string): string | null {
  return existsSync(path) ? realpathSync.native(path) : null;
}

export function saveSnapshot(cacheDir: string, snapshot: Snapshot): void {
  if (isData(snapshot.file) && !isPackage(snapshot.file)) return;
  try {
    inPrivateFolder(pathOf(cacheDir, snapshot.key), (file) =>
      writeFileSync(file, twice(JSON.stringify(snapshot)), { mode: 0o600 }),
    );
    prune("cache", cacheDir);
  } catch {
    // Without a cache, hooks are only slower.
  }
}

/** A snapshot is saved twice, so that damage shows. Comparing the copies costs far less than a checksum would. */
function twice(json: string): string {
  return `[${json},${json}]`;
}

const builds = new Map<string, string>();

function buildOf(kitDir: string): string {
  const build = builds.get(kitDir) ?? String(statSync(`${kitDir}/dist`, { throwIfNoEntry: false })?.mtimeMs);
  builds.set(kitDir, build);
  return build;
}

let swept = false;

/** One sweep serves all the files that an event opens. */
function sweepOnce(cacheDir: string): void {
  if (swept) return;
  swept = true;
  queueMicrotask(() => (swept = false));
  sweepCompiled([], cacheDir);
}

function pathOf(cacheDir: string, key: string): string {
  // Windows allows no colon in a name.
  return `${cacheDir}/${basename(key).slice(-60).replaceAll(":", "-")}.${shortHash(key)}.json`;
}
