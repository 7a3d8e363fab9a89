import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import type { SpawnOptions } from "@anthropic-ai/claude-agent-sdk";
import { ProcessTree } from "@kit/shared/process-tree";

const GRACE_MS = 5000;
const WATCH_MS = 1000;
const STDERR_KEPT = 2000;

/** One Claude Code process. The SDK would start it too, but does not tell when it has gone. */
export class ClientProcess {
  readonly child: ChildProcessWithoutNullStreams;
  /** The end of what it wrote to stderr. */
  stderr = "";
  readonly #exited: Promise<unknown>;
  readonly #tree: ProcessTree;
  #watcher?: NodeJS.Timeout;
  #ending = false;

  constructor({ command, args, cwd, env }: SpawnOptions, onStderr?: (text: string) => void) {
    this.child = spawn(command, args, { cwd, env, windowsHide: true });
    this.#tree = new ProcessTree(this.child);
    this.#exited = new Promise((resolve) => this.child.on("exit", resolve).on("error", resolve));
    // A write to a client that has died fails; its exit is reported instead.
    this.child.stdin.on("error", () => {});
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
      onStderr?.(text);
    });
  }

  /** Whether the process keeps the host program from ending. */
  holdHost(hold: boolean): void {
    const { child } = this;
    const pipes = [child.stdin, child.stdout, child.stderr] as Partial<Socket>[];
    for (const handle of [child, ...pipes]) handle[hold ? "ref" : "unref"]?.();
  }

  /** While it runs commands, notes their processes, which a client that dies would leave behind. */
  watchCommands(watch: boolean): void {
    if (this.#ending) return;
    if (watch) this.#watcher ??= setInterval(() => void this.#tree.note(), WATCH_MS).unref();
    else {
      clearInterval(this.#watcher);
      this.#watcher = undefined;
      this.#tree.forget();
    }
  }

  /** Asks it to leave, so that it saves its state, and then ends whatever is left of it and of what it started. */
  async end(ask: () => void): Promise<void> {
    this.#ending = true;
    this.holdHost(true);
    clearInterval(this.#watcher);
    await this.#tree.note();
    ask();
    const timer = setTimeout(() => void this.#tree.kill(), GRACE_MS);
    await this.#exited;
    clearTimeout(timer);
    await this.#tree.kill();
    this.holdHost(false);
  }
}
