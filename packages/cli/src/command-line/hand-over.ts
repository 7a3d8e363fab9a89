import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { kitDir } from "../installation.ts";

/**
 * Has the hook entry answer the event on stdin. It takes a second process to own stdout: only a parent can move it to
 * descriptor 3, out of reach of whatever the hooks print.
 */
export async function handOver(args: readonly string[], entry = "hook.cjs"): Promise<number> {
  const child = spawn(process.execPath, [join(kitDir, "dist", entry), ...args], { stdio: [0, 2, 2, 1] });
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, "exit")) as [number | null];
  return code ?? 1;
}
