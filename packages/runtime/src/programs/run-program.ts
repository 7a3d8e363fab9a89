import type { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import { endProgram, KitError, spawnArguments, watchGroup } from "@kit/shared";
import { whyNotStarted } from "./on-demand.ts";

export interface ProgramOptions {
  cwd?: string;
  /** Its stdin. */
  input?: string;
  /** Added to this process's environment. */
  env?: Record<string, string | undefined>;
  /** Pass `context.signal`, so that the program ends when the hook's time is up. */
  signal?: AbortSignal;
  /** As the clients run a hook: what it starts in the background outlives it, and it may print 64 MB. */
  unconfined?: boolean;
}

export interface ProgramResult {
  code: number;
  stdout: string;
  stderr: string;
}

const MAX_OUTPUT_MB = 1;
const UNCONFINED_MB = 64;
/** How long to wait for output once the program has ended. Only a process that left its group can still hold the pipes. */
const DRAIN_MS = 200;

const unfinished = new Set<Promise<unknown>>();

/**
 * Runs a program, with no shell, in a process group of its own that is ended when the program exits, on `signal`, past
 * 1 MB of output, or when this process dies. Rejects unless the program exits by itself, with whatever code.
 *
 * @example
 * const { code, stdout } = await runProgram(["git", "status", "--short"], { cwd: projectDir, signal });
 */
export function runProgram(command: readonly string[], options: ProgramOptions = {}): Promise<ProgramResult> {
  const result = run(command, options);
  const ended: Promise<unknown> = result.catch(() => {}).then(() => unfinished.delete(ended));
  unfinished.add(ended);
  return result;
}

/** Settles when the programs that are being ended have gone. Any still running by then are ended as this process exits. */
export async function programsEnded(withinMs: number): Promise<void> {
  if (unfinished.size > 0)
    await Promise.race([Promise.all(unfinished), new Promise((resolve) => setTimeout(resolve, withinMs).unref())]);
}

async function run(
  [program = "", ...args]: readonly string[],
  { cwd, input = "", env, signal, unconfined }: ProgramOptions,
): Promise<ProgramResult> {
  signal?.throwIfAborted();
  // Not imported at the top: the module takes long to load, and most hooks start nothing.
  const { spawn } = process.getBuiltinModule("node:child_process");
  const watch = watchGroup();
  try {
    const child = spawn(...spawnArguments(program, args, { cwd, env: { ...process.env, ...env }, detached: true }));
    if (child.pid !== undefined) watch.follow(child.pid);
    return await collect(child, program, { input, signal, unconfined });
  } catch (error) {
    const why = whyNotStarted(error, program, cwd);
    throw why ? new KitError("hook", why) : error;
  } finally {
    await watch.release();
  }
}

async function collect(
  child: ChildProcess,
  program: string,
  { input, signal, unconfined }: ProgramOptions,
): Promise<ProgramResult> {
  let stop = (_error: unknown): void => {};
  const exited = new Promise<number>((resolve, reject) => {
    stop = reject;
    child.on("error", reject);
    child.on("exit", (code, killedBy) =>
      code === null ? reject(new KitError("hook", `${program} was killed by ${killedBy}`)) : resolve(code),
    );
  });
  const closed = new Promise((resolve) => child.on("close", resolve));
  const onAbort = (): void => stop(signal?.reason);
  signal?.addEventListener("abort", onAbort);

  let bytes = 0;
  const mostMb = unconfined ? UNCONFINED_MB : MAX_OUTPUT_MB;
  const overflow = new KitError("hook", `${program} printed more than the limit of ${mostMb} MB`);
  const gather = (stream: Readable | null): Buffer[] => {
    const chunks: Buffer[] = [];
    stream?.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > mostMb * 2 ** 20) stop(overflow);
      else chunks.push(chunk);
    });
    return chunks;
  };
  const [stdout, stderr] = [gather(child.stdout), gather(child.stderr)];
  // A program need not read its input.
  child.stdin?.on("error", () => {}).end(input);

  let code: number | undefined;
  try {
    code = await exited;
  } finally {
    signal?.removeEventListener("abort", onAbort);
    if (!(unconfined && code !== undefined)) await endProgram(child);
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, DRAIN_MS).unref())]);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy();
  }
  if (bytes > mostMb * 2 ** 20) throw overflow;
  return { code, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
}
