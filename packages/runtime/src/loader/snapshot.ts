import { readFileSync, writeFileSync } from "node:fs";
import type { HookSpec } from "@kit/types/config";
import manifest from "../../package.json" with { type: "json" };
import { inPrivateFolder, readText, shortHash } from "../files.ts";
import { prune } from "../home/prune.ts";

/** What an import refers to. Node itself loads a native one; kit compiles the rest. */
export interface Target {
  path: string;
  native: boolean;
}

export interface CompiledModule {
  code: string;
  esm: boolean;
  /** It has a top-level `await`. */
  awaits: boolean;
  /** Its static imports, in order. */
  imports: string[];
  targets: Record<string, Target>;
}

/** All that was worked out about one hook file. It holds for as long as its inputs read the same. */
export interface Snapshot {
  key: string;
  /** The text of each file, or `null` for one that must stay absent. Text, unlike a time stamp, cannot miss an edit. */
  inputs: Record<string, string | null>;
  modules: Record<string, CompiledModule>;
  specs?: HookSpec[];
}

/** Raise it when snapshots change shape: builds from git all have the same version. */
const FORMAT = 1;

/** The saved snapshot if it still holds, else an empty one. `variant` is whatever else the specs depend on. */
export function openSnapshot(cacheDir: string, file: string, variant: string): Snapshot {
  const key = [FORMAT, manifest.version, variant, file].join("\n");
  try {
    const saved = JSON.parse(readFileSync(pathOf(cacheDir, key), "utf8")) as Snapshot;
    if (saved.key === key && holds(saved)) return saved;
  } catch {
    // Absent, unreadable or half-written: all mean compiling again.
  }
  return { key, inputs: {}, modules: {} };
}

export function holds({ inputs }: Snapshot): boolean {
  return Object.entries(inputs).every(([input, text]) => (readText(input) ?? null) === text);
}

export function saveSnapshot(cacheDir: string, snapshot: Snapshot): void {
  try {
    inPrivateFolder(pathOf(cacheDir, snapshot.key), (file) =>
      writeFileSync(file, JSON.stringify(snapshot), { mode: 0o600 }),
    );
    prune("cache", cacheDir);
  } catch {
    // Without a cache, hooks are only slower.
  }
}

function pathOf(cacheDir: string, key: string): string {
  return `${cacheDir}/${key.slice(key.lastIndexOf("/") + 1).slice(-60)}.${shortHash(key)}.json`;
}
