import { isWindows } from "./system.ts";

export interface DeathWatch {
  /** Names what to clean up, in one line. Until then the watch does nothing. */
  follow(it: number | string): void;
  /** Ends the watch with no clean-up. */
  release(): Promise<unknown>;
}

/**
 * Starts a shell that runs `cleanUp` on `$it` if this process dies first. No signal handler could do that after a
 * SIGKILL, but the shell's input closes however this process ends. It does nothing on Windows.
 */
export function watchDeath(cleanUp: string): DeathWatch {
  if (isWindows) return { follow() {}, async release() {} };
  const { spawn } = process.getBuiltinModule("node:child_process");
  const script = `IFS= read -r it || exit; read -r _ && exit; ${cleanUp}`;
  const watcher = spawn("/bin/sh", ["-c", script], { detached: true, stdio: ["pipe", "ignore", "ignore"] });
  const ended = new Promise((resolve) => watcher.on("exit", resolve).on("error", resolve));
  watcher.stdin.on("error", () => {});
  let following = false;
  return {
    follow(it) {
      following = true;
      watcher.stdin.write(`${it}\n`);
    },
    release() {
      watcher.stdin.end(following ? "done\n" : "");
      return ended;
    },
  };
}
