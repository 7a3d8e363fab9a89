import { existsSync } from "node:fs";
import { join } from "node:path";

/** Whether a kit is only an engine, as in a project or a plugin. That answers events, but has no commands or types. */
export function isEngine(kitDir: string): boolean {
  return existsSync(join(kitDir, "dist/hook.cjs")) && !existsSync(join(kitDir, "dist/bin.js"));
}
