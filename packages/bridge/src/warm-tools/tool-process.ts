import type { ChildProcess } from "node:child_process";
import { findProgram } from "@kit/shared";
import { watchInputs } from "./inputs.ts";
import type { Tool, ToolReply, ToolRequest } from "./tool.ts";

/** A tool that has not been asked for this long gives its memory back. */
const IDLE_MS = 15 * 60_000;

/** The whole of the child process. It is sent as source text, so that it works from inside any bundle. */
function main(tool: Tool, watch: typeof watchInputs, folder: string): void {
  const send = process.send?.bind(process);
  // Configs and plugins should find things as they are in the real program.
  process.send = undefined;
  process.execArgv = [];
  for (const name of ["module", "exports", "require", "__filename", "__dirname"])
    Reflect.deleteProperty(globalThis, name);
  const load = process.getBuiltinModule("node:module").createRequire(`${folder}/package.json`);
  const answer = tool(load, watch(load));
  process.on("message", (request: ToolRequest) => {
    void answer(request)
      .catch(() => "restart")
      .then((reply) => send?.(reply));
  });
  process.on("disconnect", () => process.exit());
}

/** A tool in a process of its own, where it holds up no other hook and can be unloaded. It takes one request at a time. */
export class ToolProcess {
  /** Whether it has been asked before, and so may hold something out of date. */
  used = false;

  readonly #child: ChildProcess;
  readonly #gone: Promise<unknown>;
  readonly #idle = setTimeout(() => void this.end(), IDLE_MS).unref();
  #settle?: (reply: ToolReply) => void;

  constructor(tool: Tool, folder: string, cwd: string, env: NodeJS.ProcessEnv) {
    const source = `(${String(main)})(${String(tool)}, ${String(watchInputs)}, ${JSON.stringify(folder)})`;
    // It stays in the resident worker's process group, which is ended with the worker however that dies.
    this.#child = process
      .getBuiltinModule("node:child_process")
      .spawn(findProgram("node") ?? process.execPath, ["--eval", source], {
        cwd,
        env,
        stdio: ["ignore", "ignore", "ignore", "ipc"],
      });
    this.#child.on("message", (reply: ToolReply) => this.#settle?.(reply));
    this.#gone = new Promise((resolve) => this.#child.on("exit", resolve).on("error", resolve));
    void this.#gone.then(() => this.#settle?.("restart"));
  }

  async ask(request: ToolRequest, signal: AbortSignal): Promise<ToolReply> {
    signal.throwIfAborted();
    this.used = true;
    this.#idle.refresh();
    const end = (): void => void this.end();
    signal.addEventListener("abort", end);
    const reply = await new Promise<ToolReply>((settle) => {
      this.#settle = settle;
      this.#child.send(request, (error) => error && settle("restart"));
    });
    signal.removeEventListener("abort", end);
    return reply;
  }

  end(): Promise<unknown> {
    clearTimeout(this.#idle);
    this.#child.kill("SIGKILL");
    return this.#gone;
  }
}
