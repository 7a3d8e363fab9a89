import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { KitError, messageOf } from "@kit/shared";
import { ProcessTree } from "@kit/shared/process-tree";
import type * as Pty from "@lydell/node-pty";
import type { ClientCommand } from "./run-client.ts";

/** A client's terminal. */
export interface Terminal {
  /** The text that is shown now. */
  screen: () => string;
  /** The desktop notifications that the client has asked for, oldest first. */
  notifications: readonly string[];
  /** Sends keys as they are. */
  type: (keys: string) => void;
  /** Waits until `find` finds something on the screen, and gives it. `what` names it in an error. */
  until<Found>(what: string, find: (screen: string) => Found | undefined | null | false): Promise<Found>;
}

/** Roomy, so that little wraps or scrolls out of sight. */
const SIZE = { cols: 200, rows: 100 };
const POLL_MS = 20;
const NOT_FOUND = 127;

/**
 * Runs a client in a pseudo-terminal while `use` reads and types, and gives the last screen.
 * However that ends, the client has ended too, with all that it started.
 */
export async function runInTerminal(
  command: ClientCommand,
  use: (terminal: Terminal) => Promise<unknown>,
): Promise<string> {
  const { label, bin, args, cwd, timeoutMs } = command;
  const [{ spawn }, { default: xterm }] = await Promise.all([loadPty(), import("@xterm/headless")]);

  const emulator = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  const env = Object.fromEntries(Object.entries(command.env).filter(([, value]) => value !== undefined));
  // Through `env`, a missing program has the same exit code on every system.
  const child = spawn("/usr/bin/env", [bin, ...args], { ...SIZE, name: "xterm-256color", cwd, env });
  child.onData((output) => emulator.write(output));
  // A client asks its terminal what it can do, and waits for the answers.
  emulator.onData((answer) => child.write(answer));

  const notifications: string[] = [];
  // OSC 9 is a notification, unless it starts with a digit: then it reports progress.
  emulator.parser.registerOscHandler(9, (text) => !/^\d/.test(text) && notifications.push(text) > 0);

  const state = { pid: child.pid, exitCode: null as number | null };
  const tree = new ProcessTree(state);
  // Set once the last output is on the screen too.
  let ended = false;
  const exited = new Promise<void>((resolve) => {
    child.onExit(({ exitCode }) => {
      state.exitCode = exitCode;
      emulator.write("", resolve);
    });
  }).then(() => (ended = true));

  function screen(): string {
    const buffer = emulator.buffer.active;
    const lines = Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row)?.translateToString().trimEnd());
    return lines
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trimEnd();
  }
  const failure = (problem: string) => new Error(`${problem} The screen:\n${screen()}`);

  let awaited = "the test";
  async function until<Found>(what: string, find: (screen: string) => Found | undefined | null | false) {
    awaited = what;
    for (;;) {
      // While output is synchronized, the screen may hold half a frame.
      const found = !emulator.modes.synchronizedOutputMode && find(screen());
      if (found) {
        awaited = "the test";
        return found;
      }
      if (state.exitCode === NOT_FOUND) throw new Error(`${label} ("${bin}") was not found. ${command.installHint}`);
      if (ended) throw failure(`${label} exited with code ${state.exitCode} while waiting for ${what}.`);
      await sleep(POLL_MS);
    }
  }

  async function run(): Promise<string> {
    await use({ screen, notifications, until, type: (keys) => child.write(keys) });
    const last = screen();
    if (state.exitCode !== null) return last;
    // Asked to end, a client still runs its last hooks and completes its transcript.
    awaited = "it to exit";
    await tree.note();
    child.kill("SIGTERM");
    await exited;
    return last;
  }

  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    const late = () => failure(`${label} was killed after ${timeoutMs} ms (timeoutMs), while waiting for ${awaited}.`);
    timer = setTimeout(() => reject(late()), timeoutMs);
  });
  try {
    return await Promise.race([run(), deadline]);
  } finally {
    clearTimeout(timer);
    await tree.kill();
    await exited;
  }
}

/** A native package, which the CLI cannot hold. For the copy of this library in there, the project supplies it. */
async function loadPty(): Promise<typeof Pty> {
  try {
    return await import("@lydell/node-pty").catch(
      () => createRequire(join(process.cwd(), "package.json"))("@lydell/node-pty") as typeof Pty,
    );
  } catch (error) {
    const cure = "Add it to this project: npm install -D @lydell/node-pty";
    throw new KitError("usage", `An interactive run needs @lydell/node-pty. ${cure}\n${messageOf(error)}`);
  }
}
