import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { killTree } from "./processes.ts";

/** How to start a client. */
export interface ClientCommand {
  /** The client's name in error messages. */
  name: string;
  /** What to do when `bin` is not there. */
  installHint: string;
  bin: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment: nothing is inherited. */
  env: Record<string, string | undefined>;
  timeoutMs: number;
}

interface ClientOutput {
  stdout: string;
  stderr: string;
  exitCode: number | null;
}

const ERROR_EXCERPT_LENGTH = 2000;

/** Runs a client to its end. Past the time limit, kills it with all that it started, and throws. */
export async function runClient(options: ClientCommand & { stdin: string }): Promise<ClientOutput> {
  const { name, bin, cwd, env, timeoutMs } = options;
  requireFolder(options);

  const child = spawn(bin, options.args, { cwd, env });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));
  // A client that rejects its arguments exits without reading; its exit code tells the story.
  child.stdin.on("error", () => {}).end(options.stdin);

  const deadline = AbortSignal.timeout(timeoutMs);
  try {
    await once(child, "close", { signal: deadline });
    return { ...output, exitCode: child.exitCode };
  } catch (cause) {
    if (!deadline.aborted) {
      const reason = (cause as NodeJS.ErrnoException).code === "ENOENT" ? "was not found" : "could not be started";
      throw new Error(`${name} ("${bin}") ${reason}. ${options.installHint}`, { cause });
    }
    await kill(child);
    const excerpts = Object.entries(output).map(([stream, text]) => `${stream}: ${text.slice(-ERROR_EXCERPT_LENGTH)}`);
    const summary = `${name} did not finish in ${timeoutMs} ms and was killed. Look for a hook or command that hangs, or raise timeoutMs.`;
    throw new Error([summary, ...excerpts].join("\n"));
  }
}

/** Without this, a missing folder would be reported as a missing program. */
export function requireFolder({ name, cwd }: ClientCommand): void {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`Cannot run ${name} in ${cwd}: there is no such folder. Create it first.`);
  }
}

async function kill(child: ChildProcess): Promise<void> {
  if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) {
    await Promise.all([once(child, "exit"), killTree(child.pid)]);
  }
  child.stdout?.destroy();
  child.stderr?.destroy();
}
