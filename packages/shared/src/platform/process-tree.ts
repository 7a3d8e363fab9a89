// An entry of its own, so that nothing on the hook path imports pidtree.
import pidtree from "pidtree";
import { type Child, endProgram, isRunning, sendSignal } from "./process-group.ts";
import { isWindows } from "./system.ts";

export { isRunning };

/** A child and all that it starts. Clients give each hook and shell its own process group, which `killGroup` would miss. */
export class ProcessTree {
  readonly #child: Child;
  #noted: number[] = [];

  constructor(child: Child) {
    this.#child = child;
  }

  /** Lists its descendants for `kill`. Once the child has ended, nothing says which processes were its own. */
  async note(): Promise<void> {
    if (isWindows) return;
    const found = isRunning(this.#child) ? await pidtree(this.#child.pid).catch(() => []) : [];
    // An empty list may only mean that it has just died.
    if (found.length > 0 || isRunning(this.#child)) this.#noted = found;
  }

  /** Drops the list before its ids can be given to other processes. */
  forget(): void {
    this.#noted = [];
  }

  /** Kills the child, its descendants now and as last noted, and their process groups. */
  async kill(): Promise<void> {
    if (isWindows) return endProgram(this.#child);
    const pids = [...this.#noted];
    if (isRunning(this.#child)) {
      // Stopped, it cannot start anything between the listing and the kill.
      sendSignal(this.#child.pid, "SIGSTOP");
      await this.note();
      pids.push(...this.#noted, this.#child.pid);
    }
    for (const target of pids.flatMap((pid) => [-pid, pid])) sendSignal(target, "SIGKILL");
    this.forget();
  }
}
