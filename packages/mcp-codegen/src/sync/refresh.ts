import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { planSync } from "./plan.ts";
import { hasWork, placesOf, type SyncOptions } from "./sync.ts";

/** Options of {@link refreshMcpTypes}. */
export type RefreshOptions = Pick<SyncOptions, "projectPath" | "outputDir" | "timeout">;

/**
 * Starts a sync in a detached process if any types are stale, and tells whether it did. It does not wait, and a server
 * that failed is left alone for an hour. Throws if a config file cannot be read.
 */
export async function refreshMcpTypes(options: RefreshOptions = {}): Promise<boolean> {
  const { projectDir, outputDir } = placesOf(options);
  if (!hasWork(planSync({ projectDir, outputDir, unattended: true }))) return false;
  // The build puts every file directly in dist, so the program is beside this one.
  const program = fileURLToPath(new URL("background.js", import.meta.url));
  // Nobody waits for this sync, so a server has time to download itself.
  const settled: RefreshOptions = { projectPath: projectDir, outputDir, timeout: options.timeout ?? 60_000 };
  const child = spawn(process.execPath, [program, JSON.stringify(settled)], {
    detached: true,
    stdio: "ignore",
    windowsHide: true,
  });
  await once(child, "spawn");
  child.unref();
  return true;
}
