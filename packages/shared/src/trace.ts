import { writeSync } from "node:fs";
import { optionalEnv } from "./env.ts";

export function isTracing(): boolean {
  const value = optionalEnv("KIT_DEBUG");
  return Boolean(value) && value !== "0";
}

/** With `KIT_DEBUG=1`, says on stderr what a stage did. `describe` is not called otherwise. */
export function trace(stage: string, describe: () => string): void {
  if (isTracing())
    writeSync(2, `kit ${(process.uptime() * 1000).toFixed(1).padStart(7)} ms  ${stage.padEnd(7)} ${describe()}\n`);
}
