import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import type { SpawnOptions } from "@anthropic-ai/claude-agent-sdk";
import pidtree from "pidtree";

const GRACE_MS = 5000;
const WATCH_MS = 1000;
const STDERR_KEPT = 2000;

/** One Claude Code process. The SDK would start it too, but does not tell when it has gone. */
export class ClientProcess {
  readonly child: ChildProcessWithoutNullStreams;
  /** The end of what it wrote to stderr. */
  stderr = "";
  readonly #exited: Promise<unknown>;
  #watcher?: NodeJS.Timeout;
  #lastSeen: number[] = [];

  constructor({ command, args, cwd, env }: SpawnOptions, onStderr?: (text: string) => void) {
    this.child = spawn(command, args, { cwd, env, windowsHide: true });
    this.#exited = new Promise((resolve) => this.child.on("exit", resolve).on("error", resolve));
    // A write to a client that has died fails; its exit tells the story.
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
    if (watch) this.#watcher ??= setInterval(() => void this.#note(), WATCH_MS).unref();
    else {
      clearInterval(this.#watcher);
      this.#watcher = undefined;
      this.#lastSeen = [];
    }
  }

  /** Asks it to leave, so that it saves its state, and then ends whatever is left of it and of what it started. */
  async end(ask: () => void): Promise<void> {
    this.holdHost(true);
    // Once it has gone, nothing says which processes were its own.
    await this.#note();
    const started = this.#lastSeen;
    this.watchCommands(false);
    ask();
    const timer = setTimeout(() => void this.#kill(), GRACE_MS);
    await this.#exited;
    clearTimeout(timer);
    started.forEach(killWithGroup);
    this.holdHost(false);
  }

  async #kill(): Promise<void> {
    (await this.#descendants()).forEach(killWithGroup);
    this.child.kill("SIGKILL");
  }

  async #note(): Promise<void> {
    const found = await this.#descendants();
    // An empty answer may only mean that it has just died.
    if (found.length > 0 || !this.#hasEnded()) this.#lastSeen = found;
  }

  #hasEnded(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  async #descendants(): Promise<number[]> {
    const { pid } = this.child;
    return pid === undefined || this.#hasEnded() ? [] : pidtree(pid).catch(() => []);
  }
}

function killWithGroup(pid: number): void {
  for (const target of [-pid, pid]) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has ended already, or leads no group.
    }
  }
}
