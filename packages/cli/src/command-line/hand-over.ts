import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { kitDir } from "../installation.ts";

/**
 * Runs one of kit's built programs with the real stdout on descriptor 3, and its own stdout sent to stderr, so that
 * nothing a hook prints can mix with kit's output. Node cannot move its own descriptors, hence the second process.
 */
export async function handOver(
  args: readonly string[],
  program = "hook.cjs",
  env: NodeJS.ProcessEnv = {},
): Promise<number> {
  const child = spawn(process.execPath, [join(kitDir, "dist", program), ...args], {
    stdio: [0, 2, 2, 1],
    env: { ...process.env, ...env },
  });
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, "exit")) as [number | null];
  return code ?? 1;
}
