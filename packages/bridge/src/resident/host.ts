import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setFlagsFromString } from "node:v8";
import { residentMarker } from "@kit/shared";
import type { EventHead, Outcome } from "./messages.ts";
import { takeCalls } from "./take-calls.ts";
import { WorkerProcess } from "./worker-process.ts";

/**
 * Answers this session's hook events for one checkout, until the function that it gives is called. `workerFile` is the
 * program that calls `runWorker`.
 */
export async function hostHooks(projectDir: string, workerFile: string): Promise<() => Promise<unknown>> {
  // This process only passes bytes on, so V8's young generation is kept small.
  setFlagsFromString("--semi-space-growth-factor=1");
  const workers = new Set<WorkerProcess>();
  const worker = (): WorkerProcess => {
    const current = [...workers].find((one) => !one.retired) ?? new WorkerProcess(workerFile, projectDir);
    if (!workers.has(current)) void current.gone.then(() => workers.delete(current));
    workers.add(current);
    return current;
  };
  worker();

  async function ask(head: EventHead, payload: string): Promise<Outcome> {
    const first = await worker().ask(head, payload);
    const outcome = first === "stale" ? await worker().ask(head, payload) : first;
    return outcome === "stale" ? {} : outcome;
  }
  const stopListening = await takeCalls(projectDir, async (head, payload) => {
    const { reply, failure } = await ask(head, payload);
    // Declining would only get the entry's process stuck too.
    return failure ? (await ask({ ...head, failure }, payload)).reply : reply;
  });
  const marker = residentMarker(projectDir);
  mkdirSync(dirname(marker), { recursive: true });
  // Renaming replaces a link, where writing would follow it.
  writeFileSync(`${marker}.${process.pid}`, `${process.getuid?.()}\n`, { flag: "wx" });
  renameSync(`${marker}.${process.pid}`, marker);

  return () => {
    stopListening();
    return Promise.all([...workers].map((one) => one.stop()));
  };
}
