import { statSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { HookFileCache } from "@kit/host";
import { captureOutput, disposeWarmState, holdProcess, limitTimeWith } from "@kit/runtime/engine";
import { attempt, isWindows, sleep } from "@kit/shared";
import { Call, wakeCalls } from "./call.ts";
import { EventRunner, type WorkerOptions } from "./event-runner.ts";
import {
  type CallAddress,
  HEARTBEAT_MS,
  type Outcome,
  type Report,
  type WholeEvent,
  type WorkerRequest,
} from "./messages.ts";
import { startStandingTimer } from "./standing-timer.ts";

/** Past this, a hook is leaking, and a new worker takes over. */
const MAX_MEMORY_BYTES = 2 * 2 ** 30;
/** The system often wakes a launcher on the worker's core, where logging the call would hold it up. */
const GIVE_WAY_MS = 1;

/** Answers the requests that the resident server sends, keeping hook files loaded between them. */
export function runWorker(options: WorkerOptions): void {
  // Hooks run in this process, so take `process.send` away from them: only the worker may message the server.
  const send = process.send?.bind(process);
  process.send = undefined;
  // A program that a hook forks would inherit the worker's flags.
  process.execArgv = [];
  // V8 would otherwise interpret most of a call's code for a session's first hundreds of calls.
  setFlagsFromString("--always-sparkplug");
  const report = (message: Report): void => {
    if (process.connected) send?.(message, () => {});
  };
  const printed = captureOutput();
  const { releaseExit } = holdProcess();
  if (!isWindows) limitTimeWith(startStandingTimer());
  const files = new HookFileCache();
  const runner = new EventRunner({ ...options, loader: { ...options.loader, open: files.open } }, printed, report);
  const kitAsBuilt = ownStamp();
  const isStale = (): boolean => ownStamp() !== kitAsBuilt || files.isStale();
  let running = 0;

  async function take({ id, event, startBy }: WorkerRequest): Promise<void> {
    if (Date.now() > startBy) return;
    const outcome = await ("payload" in event ? answerServer(id, event) : answerLauncher(id, event, startBy));
    report({ type: "ended", id, ...outcome });
    if (process.memoryUsage.rss() > MAX_MEMORY_BYTES) report({ type: "unhealthy" });
  }

  async function answerServer(id: number, event: WholeEvent): Promise<Outcome> {
    if (isStale()) return { isStale: true };
    let reply = "";
    await runner.run(id, event, (text) => void (reply = text));
    return { reply };
  }

  async function answerLauncher(id: number, address: CallAddress, startBy: number): Promise<Outcome> {
    const call = attempt(() => new Call(address));
    try {
      if (!call?.accept()) return {};
      // What needs no event is done while the launcher is still reading it.
      const wasEdited = isStale();
      const readAhead = runner.readAhead();
      const event = await call.receive(startBy).catch(() => undefined);
      if (!event) return {};
      if (wasEdited) return { isStale: true };
      const answer = (reply: string): void => {
        call.answer(reply);
        sleep(GIVE_WAY_MS);
      };
      await runner.run(id, event, answer, readAhead);
      return { reply: "" };
    } finally {
      call?.close();
    }
  }

  process.on("SIGURG", wakeCalls).on("message", (request: WorkerRequest) => {
    running++;
    // A fault of kit's own must not pass for silence: with the worker gone, the entry runs the hooks itself.
    void take(request)
      .catch(() => process.kill(process.pid, "SIGKILL"))
      .finally(() => running--);
  });
  setInterval(() => running > 0 && report({ type: "alive" }), HEARTBEAT_MS);
  process.on("disconnect", () => {
    void disposeWarmState().then(() => {
      releaseExit();
      process.exit(0);
    });
  });
  report({ type: "alive" });
}

/** Changes when kit is upgraded under a running session. */
function ownStamp(): number | undefined {
  return statSync(import.meta.filename, { throwIfNoEntry: false })?.ctimeMs;
}
