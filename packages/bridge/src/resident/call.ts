// One call of the launcher (@kit/install's launcher/resident.ts). A shell has no sockets, and cannot read or write a pipe
// with a time limit. So the sides share three files, which never block, and wake each other with SIGURG, which a process
// that has taken over an id ignores.
//
// 1. The launcher opens `<its pid>.in`, `.out` and, last, `.talk`, wakes the server, and puts the payload in `.in`.
// 2. The server opens them, and sends its worker to them. From here on it only steps in if the worker fails.
// 3. The worker opens them too, removes their names, and writes the line "g<its pid>" in `.out`.
// 4. The launcher puts five fields and `export -p` in the talk, each ended by a NUL, wakes the worker, and waits (see
//    busy-pipe.ts). If it gives up, it adds "x" and runs the hooks itself, with `.in` as their stdin.
// 5. One more line in `.out` ends the call: "s" for silence, "l<reply>" for a short line, "r" for any other reply, which
//    is added to the talk, or "d" to decline. A "d" may also take the place of step 3.
//
// If no worker comes, the server or the launcher removes the names, whichever gives up first.
// Any change to this needs a new RESIDENT_FOLDER_PREFIX, so that other builds do not find each other.
import { closeSync, constants, fstatSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { attempt, MAX_PAYLOAD_MB, sendSignal, withoutBom } from "@kit/shared";
import { holdBusyPipe, releaseBusyPipe } from "./busy-pipe.ts";
import { exportedVariables } from "./exported-variables.ts";
import { type CallAddress, type Caller, HEARTBEAT_MS, type WholeEvent } from "./messages.ts";

/** What a shell reads exactly, and sooner than it could start `cat`. It fits one page, and so never shows in part. */
const SHORT_LINE = /^[ -~]{1,2000}$/;
const FIRST_REMINDER_MS = 5;
const KINDS = ["talk", "in", "out"] as const;
type Kind = (typeof KINDS)[number];

/** A session's calls nearly always come from the same folder, with the same environment. */
let last: { fields: Buffer; caller: Caller } | undefined;

export class Call {
  readonly pid: number;
  readonly #folder: string;
  readonly #files: Partial<Record<Kind, number>> = {};
  #reminder?: NodeJS.Timeout;

  /** Opens a launcher's files. Throws if their names are gone. */
  constructor({ folder, pid }: CallAddress) {
    this.pid = pid;
    this.#folder = folder;
    try {
      for (const kind of KINDS) this.#files[kind] = openSync(this.#pathOf(kind), constants.O_RDWR | constants.O_APPEND);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Has the launcher send its event to this process. Says whether that worked. */
  accept(): boolean {
    try {
      this.#removeNames();
      holdBusyPipe(this.#folder);
      this.#say(`g${process.pid}`);
      return true;
    } catch {
      return false;
    }
  }

  /** Waits for the event. Gives nothing once the time `until` has passed. */
  async receive(until: number): Promise<WholeEvent | undefined> {
    let event: WholeEvent | undefined;
    while (Date.now() < until && !(event = this.event())) await woken(until - Date.now());
    clearTimeout(this.#reminder);
    return event;
  }

  /** The event, if the launcher has sent all of it and still waits. Throws if it cannot be read. */
  event(): WholeEvent | undefined {
    const talk = contentOf(this.#files.talk!);
    const nameEnd = talk.indexOf(0);
    const caller = talk.at(-1) === 0 && callerIn(talk.subarray(nameEnd + 1));
    if (!caller) return undefined;
    return {
      caller,
      name: talk.toString("utf8", 0, nameEnd),
      payload: withoutBom(contentOf(this.#files.in!).toString()),
    };
  }

  /** With no reply, the launcher runs the hooks itself. */
  answer(reply: string | undefined): void {
    try {
      if (reply === undefined) return this.#decline();
      if (reply === "" || SHORT_LINE.test(reply)) return this.#say(reply ? `l${reply}` : "s");
      writeFileSync(this.#files.talk!, `${reply}\n`);
      this.#say("r");
    } catch {
      this.#decline();
    } finally {
      releaseBusyPipe();
    }
  }

  /** Shows the launcher that the server is at work. False if the launcher has gone. */
  wake(): boolean {
    return sendSignal(this.pid, "SIGURG");
  }

  close(): void {
    for (const file of Object.values(this.#files)) closeSync(file);
  }

  #decline(): void {
    attempt(() => this.#removeNames());
    attempt(() => this.#say("d"));
  }

  #pathOf(kind: Kind): string {
    return `${this.#folder}/${this.pid}.${kind}`;
  }

  #removeNames(): void {
    for (const kind of KINDS) unlinkSync(this.#pathOf(kind));
  }

  #say(line: string): void {
    writeFileSync(this.#files.out!, `${line}\n`);
    this.#remind(FIRST_REMINDER_MS);
  }

  /** A shell sleeps through a signal that comes just before it begins to wait, so the signal is repeated. */
  #remind(ms: number): void {
    clearTimeout(this.#reminder);
    if (this.wake() && ms < HEARTBEAT_MS) this.#reminder = setTimeout(() => this.#remind(ms * 3), ms).unref();
  }
}

function callerIn(fields: Buffer): Caller | undefined {
  if (last?.fields.equals(fields)) return last.caller;
  const [client = "", projectDir = "", cwd = "", clientPid, , end] = fields.toString().split("\0");
  if (end === undefined) return undefined;
  const env = exportedVariables(fields.subarray(fields.lastIndexOf(0, -2) + 1, -1));
  last = { fields, caller: { client, projectDir, cwd, clientPid: Number(clientPid), env } };
  return last.caller;
}

const sleepers = new Set<() => void>();

/** Wakes the calls that this process is receiving. It must be the listener for SIGURG there. */
export function wakeCalls(): void {
  for (const wake of sleepers) wake();
}

function woken(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, ms);
    function wake(): void {
      clearTimeout(timer);
      sleepers.delete(wake);
      resolve();
    }
    sleepers.add(wake);
  });
}

function contentOf(file: number): Buffer {
  const { size } = fstatSync(file);
  if (size > MAX_PAYLOAD_MB * 2 ** 20) throw new Error("The request is too large.");
  const buffer = Buffer.allocUnsafe(size);
  return buffer.subarray(0, readSync(file, buffer, 0, size, 0));
}
