import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { residentMarker } from "@kit/shared";
import { takeCalls } from "./take-calls.ts";
import { WorkerPool } from "./worker-pool.ts";

/**
 * Answers this session's hook events for one checkout, until the function that it gives is called. `workerFile` is the
 * program that calls `runWorker`.
 */
export async function hostHooks(projectDir: string, workerFile: string): Promise<() => Promise<unknown>> {
  const pool = new WorkerPool(workerFile, projectDir);
  const stopListening = await takeCalls(projectDir, pool);
  const marker = residentMarker(projectDir);
  mkdirSync(dirname(marker), { recursive: true });
  // Renaming replaces a link, where writing would follow it.
  writeFileSync(`${marker}.${process.pid}`, `${process.getuid?.()}\n`, { flag: "wx" });
  renameSync(`${marker}.${process.pid}`, marker);

  return () => {
    stopListening();
    return pool.stop();
  };
}
