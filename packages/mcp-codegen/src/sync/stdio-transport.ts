import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { codeOf } from "@kit/runtime/engine";
import { killGroup, watchGroup } from "@kit/runtime/host";
import { ReadBuffer, serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ServerFailure } from "./failure.ts";

export interface Launch {
  command: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const EXIT_WAIT_MS = 300;

/**
 * The SDK's framing on a process group of its own. The SDK's transport ends only the process that it started, which
 * behind `npx` or a shell is not the server.
 */
export function stdioTransport(
  { command, args, cwd, env }: Launch,
  { fail, count }: { fail: (failure: ServerFailure) => void; count: (bytes: number) => void },
): Transport {
  const buffer = new ReadBuffer();
  let child: ChildProcess | undefined;
  let watcher: ReturnType<typeof watchGroup> | undefined;
  let closing: Promise<void> | undefined;

  function receive(chunk: Buffer): void {
    count(chunk.length);
    try {
      buffer.append(chunk);
    } catch {
      return fail(new ServerFailure("it sent a message that is too large."));
    }
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        transport.onmessage?.(message);
      } catch {
        // Servers print banners on stdout.
      }
    }
  }

  async function shutDown(): Promise<void> {
    if (child?.pid !== undefined) {
      child.stdout?.off("data", receive);
      // The end of its input is how a server is asked to stop, and the only request that reaches into a container.
      child.stdin?.end();
      if (child.exitCode === null && child.signalCode === null)
        await once(child, "exit", { signal: AbortSignal.timeout(EXIT_WAIT_MS) }).catch(() => {});
      await killGroup(child.pid);
      child.stdin?.destroy();
      child.stdout?.destroy();
    }
    await watcher?.release();
    transport.onclose?.();
  }

  const transport: Transport = {
    async start() {
      watcher = watchGroup();
      try {
        // Its stderr is dropped: servers log their settings there.
        child = spawn(command, args, { cwd, env, detached: true, stdio: ["pipe", "pipe", "ignore"] });
        if (child.pid !== undefined) watcher.follow(child.pid);
        await once(child, "spawn");
      } catch (error) {
        const cause = codeOf(error) === "ENOENT" ? "was not found" : `could not be run (${String(codeOf(error))})`;
        throw new ServerFailure(`its command ${cause}. Install it, or correct the entry.`);
      }
      child.stdin?.on("error", () => {});
      child.stdout?.on("data", receive);
      child.on("close", (code, signal) =>
        fail(new ServerFailure(`it exited (${code ?? signal}) before listing its tools. Run its command to see why.`)),
      );
    },
    send(message) {
      child?.stdin?.write(serializeMessage(message));
      return Promise.resolve();
    },
    close: () => (closing ??= shutDown()),
  };
  return transport;
}
