import pidtree from "pidtree";

/** All that `pid` started and that is still its descendant. Empty once `pid` has ended. */
export function descendantsOf(pid: number): Promise<number[]> {
  return pidtree(pid).catch(() => []);
}

/** Kills a process with all that it started. */
export async function killTree(pid: number): Promise<void> {
  // Stopped, it cannot start anything between the listing and the kill.
  signal(pid, "SIGSTOP");
  killAll([...(await descendantsOf(pid)), pid]);
}

/** Clients give each hook and shell its own process group, so one signal to one group would miss them. */
export function killAll(pids: readonly number[]): void {
  for (const pid of pids) {
    signal(-pid, "SIGKILL");
    signal(pid, "SIGKILL");
  }
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended already, or leads no group.
  }
}
