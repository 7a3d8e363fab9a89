import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import pidtree from "pidtree";

interface RunClientOptions {
  /** The client's name in error messages. */
  name: string;
  /** What to do when `bin` is not there. */
  installHint: string;
  bin: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment: nothing is inherited. */
  env: Record<string, string | undefined>;
  stdin: string;
  timeoutMs: number;
}

interface ClientOutput {
  stdout: string;
  stderr: string;
  exitCode: number | null;
}

const ERROR_EXCERPT_LENGTH = 2000;

/** Runs a client to its end. Past the time limit, kills it with all that it started, and throws. */
export async function runClient(options: RunClientOptions): Promise<ClientOutput> {
  const { name, bin, cwd, env, timeoutMs } = options;
  // spawn() reports a missing folder as a missing program.
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`Cannot run ${name} in ${cwd}: there is no such folder. Create it first.`);
  }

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
    await killTree(child);
    const excerpts = Object.entries(output).map(([stream, text]) => `${stream}: ${text.slice(-ERROR_EXCERPT_LENGTH)}`);
    const summary = `${name} did not finish in ${timeoutMs} ms and was killed. Look for a hook or command that hangs, or raise timeoutMs.`;
    throw new Error([summary, ...excerpts].join("\n"));
  }
}

/** Clients give each hook and shell its own process group, so one signal to one group would miss them. */
async function killTree(child: ChildProcess): Promise<void> {
  // Stopped, the client cannot start anything between the listing and the kill.
  if (child.pid !== undefined && child.kill("SIGSTOP")) {
    const exited = once(child, "exit");
    try {
      for (const pid of await pidtree(child.pid)) {
        killIfAlive(-pid);
        killIfAlive(pid);
      }
    } finally {
      child.kill("SIGKILL");
      await exited;
    }
  }
  child.stdout?.destroy();
  child.stderr?.destroy();
}

function killIfAlive(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already, or leads no group.
  }
}
