import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { kitDir } from "../installation.ts";

/**
 * Runs the hook entry, or another of kit's. It takes a second process to own stdout: only a parent can move it to
 * descriptor 3, out of reach of whatever the hooks print.
 */
export async function handOver(
  args: readonly string[],
  entry = "hook.cjs",
  env: NodeJS.ProcessEnv = {},
): Promise<number> {
  const child = spawn(process.execPath, [join(kitDir, "dist", entry), ...args], {
    stdio: [0, 2, 2, 1],
    env: { ...process.env, ...env },
  });
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, "exit")) as [number | null];
  return code ?? 1;
}
