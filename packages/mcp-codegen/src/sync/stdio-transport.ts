import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { finished } from "node:stream/promises";
import { codeOf, type DeathWatch, endProgram, KitError, spawnArguments, watchGroup } from "@kit/shared";
import { deserializeMessage, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { type Observer, ServerFailure } from "./failure.ts";

interface Launch {
  command: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  onStderr(this: void, text: string): void;
}

const EXIT_WAIT_MS = 300;

/**
 * The SDK's framing on a process group of its own. The SDK's transport ends only the process that it started, which
 * behind `npx` or a shell is not the server.
 */
export function stdioTransport({ command, args, cwd, env, onStderr }: Launch, { fail, count }: Observer): Transport {
  let unfinished = "";
  let child: ChildProcessWithoutNullStreams | undefined;
  let watcher: DeathWatch | undefined;
  let closing: Promise<void> | undefined;

  // The SDK's ReadBuffer stops at 10 MB and copies all that it holds for each chunk, and readline splits at U+2028.
  function receive(chunk: string): void {
    count(Buffer.byteLength(chunk));
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      try {
        transport.onmessage?.(deserializeMessage(line));
      } catch {
        // Servers print banners on stdout.
      }
    }
  }

  async function shutDown(): Promise<void> {
    if (child?.pid !== undefined) {
      child.stdout.off("data", receive);
      // Closing stdin asks a server to stop. Unlike a signal, it also works for one that runs in a container.
      child.stdin.end();
      if (child.exitCode === null && child.signalCode === null)
        await once(child, "exit", { signal: AbortSignal.timeout(EXIT_WAIT_MS) }).catch(() => {});
      await endProgram(child);
      await finished(child.stderr, { signal: AbortSignal.timeout(EXIT_WAIT_MS) }).catch(() => {});
      for (const stream of child.stdio) stream?.destroy();
    }
    await watcher?.release();
    transport.onclose?.();
  }

  const transport: Transport = {
    async start() {
      watcher = watchGroup();
      try {
        child = spawn(...spawnArguments(command, args, { cwd, env, detached: true }));
        if (child.pid !== undefined) watcher.follow(child.pid);
        await once(child, "spawn");
      } catch (error) {
        if (error instanceof KitError) throw new ServerFailure(`${error.message}.`);
        const cause = codeOf(error) === "ENOENT" ? "was not found" : `could not be run (${String(codeOf(error))})`;
        throw new ServerFailure(`its command ${cause}. Install it, or correct the entry.`);
      }
      child.stdin.on("error", () => {});
      child.stdout.setEncoding("utf8").on("data", receive);
      child.stderr.setEncoding("utf8").on("data", onStderr);
      // The child's "close" event would come late if a leftover process held stderr open.
      Promise.all([once(child, "exit"), once(child.stdout, "close")]).then(
        ([[code, signal]]) => fail(new ServerFailure(`it exited (${code ?? signal}) before listing its tools.`)),
        () => {},
      );
    },
    send(message) {
      child?.stdin.write(serializeMessage(message));
      return Promise.resolve();
    },
    close: () => (closing ??= shutDown()),
  };
  return transport;
}
