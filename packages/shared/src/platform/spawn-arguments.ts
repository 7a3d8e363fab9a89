import { isWindows } from "./system.ts";
import { windowsArguments } from "./windows/index.ts";
import type { StartOptions } from "./windows/start.ts";

/**
 * What to give `spawn`, `spawnSync` or `execFile`, so that a command means the same on every system and its arguments
 * stay text. `detached` asks for a group that {@link endProgram} can end. Throws if Windows cannot start it safely.
 *
 * @example
 * spawn(...spawnArguments("eslint", [file], { cwd }));
 */
export function spawnArguments<const Options extends StartOptions>(
  program: string,
  args: readonly string[],
  options: Options,
): [string, readonly string[], Options] {
  return isWindows ? windowsArguments(program, args, options) : [program, args, options];
}
