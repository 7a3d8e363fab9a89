// A launcher's timer is a `sleep`, which takes longer to start and end than most hooks take to run. So a launcher first
// waits for the end of a named pipe, in which nothing is ever written. It ends when the worker lets go of it, or dies.
// Without the pipe, calls are only slower.
import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { attempt } from "@kit/shared";

/** After this a launcher keeps its own time, so that it can give up on a server that has frozen. */
const HOLD_MS = 25;

let held: { pipe: number; timer: NodeJS.Timeout } | undefined;

export function makeBusyPipe(folder: string): void {
  spawnSync("mkfifo", [`${folder}/busy`], { stdio: "ignore" });
}

export function holdBusyPipe(folder: string): void {
  held ??= attempt(() => ({ pipe: openSync(`${folder}/busy`, "r+"), timer: setTimeout(releaseBusyPipe, HOLD_MS) }));
}

/** Wakes every launcher that waits on the pipe. Those that have no answer yet start their timers. */
export function releaseBusyPipe(): void {
  if (!held) return;
  closeSync(held.pipe);
  clearTimeout(held.timer);
  held = undefined;
}
