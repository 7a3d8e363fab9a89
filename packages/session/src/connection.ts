import { PassThrough } from "node:stream";
import { type Options, query, type Query, type SDKMessage, type SDKUserMessage } from "@anthropic-ai/claude-agent-sdk";
import { messageOf } from "@kit/shared";
import { ClientProcess } from "./client-process.ts";
import { withLifecycle } from "./lifecycle-hooks.ts";

export interface ConnectionListener {
  onMessage(message: SDKMessage): void;
  /** The client has gone without being asked to, or never answered. */
  onLost(cause: string): void;
}

/** One streaming `query()`, which carries any number of turns. */
export class Connection {
  readonly #input = new PassThrough({ objectMode: true });
  readonly #query: Query;
  readonly #reading: Promise<void>;
  readonly #lifecycle: ReturnType<typeof withLifecycle>;
  readonly #startTimer: NodeJS.Timeout;
  #process?: ClientProcess;
  #closing?: Promise<void>;

  constructor(options: Options, listener: ConnectionListener, startTimeoutMs: number) {
    this.#lifecycle = withLifecycle(options.hooks ?? {}, options.resume ? "resume" : "startup");
    this.#query = query({
      prompt: this.#input,
      options: {
        ...options,
        hooks: this.#lifecycle.hooks,
        spawnClaudeCodeProcess: (spawning) => (this.#process = new ClientProcess(spawning, options.stderr)).child,
      },
    });
    const silent = `${options.pathToClaudeCodeExecutable ?? "Claude Code"} did not answer within ${startTimeoutMs} ms of starting. Check that it is Claude Code and that it runs, or raise startTimeoutMs.`;
    this.#startTimer = setTimeout(() => this.#report(listener, silent), startTimeoutMs);
    this.#query.initializationResult().then(
      () => clearTimeout(this.#startTimer),
      // #read reports the failure.
      () => {},
    );
    this.#reading = this.#read(listener);
  }

  get pid(): number | undefined {
    return this.#process?.child.pid;
  }

  write(message: SDKUserMessage): void {
    this.#input.write(message);
  }

  interrupt(): void {
    // It fails only if the client has gone, which #read reports.
    this.#query.interrupt().catch(() => {});
  }

  holdHost(hold: boolean): void {
    this.#process?.holdHost(hold);
  }

  watchCommands(watch: boolean): void {
    this.#process?.watchCommands(watch);
  }

  /** Resolves when the process has gone. Never rejects. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    clearTimeout(this.#startTimer);
    const leave = (): void => {
      this.#input.end();
      this.#query.close();
    };
    if (this.#process) await this.#process.end(leave);
    else leave();
    await this.#reading;
    await this.#lifecycle.ended();
  }

  async #read(listener: ConnectionListener): Promise<void> {
    let cause = "Claude Code ended before it had answered.";
    try {
      for await (const message of this.#query) {
        // A slow SessionStart hook delays the handshake, but the client says that it is running one.
        clearTimeout(this.#startTimer);
        if (!this.#closing) listener.onMessage(message);
      }
    } catch (error) {
      cause = messageOf(error);
    }
    this.#report(listener, cause);
  }

  #report(listener: ConnectionListener, cause: string): void {
    const stderr = this.#process?.stderr.trim() ?? "";
    if (!this.#closing) listener.onLost(cause.includes(stderr) ? cause : `${cause}\n${stderr}`);
  }
}
