import { lstatSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setFlagsFromString } from "node:v8";
import { residentMarker } from "@kit/shared";
import { listenForHooks } from "../link/listen.ts";
import { RESIDENT } from "../link/rendezvous.ts";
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

  const stopListening = await listenForHooks(RESIDENT, async (head, payload) => {
    if (realpathSync(head.projectDir ?? "") !== projectDir) return {};
    const first = await worker().ask(head, payload);
    const outcome = first === "stale" ? await worker().ask(head, payload) : first;
    return outcome === "stale" ? {} : outcome;
  });
  mkdirSync(dirname(residentMarker(projectDir)), { recursive: true });
  // Anything at that path serves as the marker, so never write over it: it could be a link to someone's file.
  if (!lstatSync(residentMarker(projectDir), { throwIfNoEntry: false })) writeFileSync(residentMarker(projectDir), "");

  return () => {
    stopListening();
    return Promise.all([...workers].map((one) => one.stop()));
  };
}
