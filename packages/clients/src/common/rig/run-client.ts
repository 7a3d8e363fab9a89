import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { codeOf, spawnArguments } from "@kit/shared";
import { isRunning, ProcessTree } from "@kit/shared/process-tree";
import type { RunOptions } from "./contract.ts";
import { parseEvents } from "./output.ts";

/** How to start a client. */
export interface ClientCommand {
  /** The client's name in error messages. */
  label: string;
  /** What to do when `bin` is not there. */
  installHint: string;
  bin: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment: nothing is inherited. */
  env: Record<string, string | undefined>;
  timeoutMs: number;
}

const ERROR_EXCERPT_LENGTH = 2000;

/** Fills in the defaults. A fresh home outlives the run, because the test reads the transcripts in it. */
export function withDefaults(label: string, options: RunOptions): Required<RunOptions> & { label: string } {
  const { cwd, prompt = "Go.", args = [], env = {}, timeoutMs = 60_000 } = options;
  // Without this, a missing folder would be reported as a missing program.
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`Cannot run ${label} in ${cwd}: there is no such folder. Create it first.`);
  const home = resolve(options.home ?? realpathSync(mkdtempSync(join(tmpdir(), "kit-home-"))));
  return { label, cwd, home, prompt, args, env, timeoutMs };
}

/** Runs a client that prints JSON lines to its end. Past the time limit, kills it with all that it started, and throws. */
export async function runClient<Event>(
  { label, installHint, bin, args, cwd, env, timeoutMs }: ClientCommand,
  stdin: string,
): Promise<{ events: Event[]; stderr: string; exitCode: number | null }> {
  const child = spawn(...spawnArguments(bin, args, { cwd, env }));
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));
  // A client that rejects its arguments exits without reading; its exit code says so.
  child.stdin.on("error", () => {}).end(stdin);

  const deadline = AbortSignal.timeout(timeoutMs);
  try {
    await once(child, "close", { signal: deadline });
  } catch (cause) {
    const reason = codeOf(cause) === "ENOENT" ? "was not found" : "could not be started";
    if (!deadline.aborted) throw new Error(`${label} ("${bin}") ${reason}. ${installHint}`, { cause });
    if (isRunning(child)) await Promise.all([once(child, "exit"), new ProcessTree(child).kill()]);
    for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
    const excerpts = Object.entries(output).map(([stream, text]) => `${stream}: ${text.slice(-ERROR_EXCERPT_LENGTH)}`);
    const summary = `${label} did not finish in ${timeoutMs} ms and was killed. Look for a hook or command that hangs, or raise timeoutMs.`;
    throw new Error([summary, ...excerpts].join("\n"));
  }
  return { events: parseEvents<Event>(output.stdout), stderr: output.stderr, exitCode: child.exitCode };
}
