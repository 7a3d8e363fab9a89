// One call of the launcher (@kit/install's launcher/resident.ts). A shell has no sockets, and cannot read or write a pipe
// with a time limit. So the two sides share three files, which never block, and wake each other with SIGURG, which a
// process that has taken over an id ignores.
//
// 1. The launcher opens `<its pid>.in`, `.out` and, last, `.talk`, all empty.
// 2. The server opens them, removes their names, and writes "g" in the talk.
// 3. The launcher puts the payload in `.in`. In the talk go five fields and `export -p`, each ended by a NUL. If it
//    gives up, it adds "x" and runs the hooks itself, with `.in` as their stdin.
// 4. The server puts the reply in `.out`, and then adds one letter to the talk: "s" for silence, "l" for a short line,
//    "r" for any other reply, "d" to decline.
//
// Any change to this needs a new RESIDENT_FOLDER_PREFIX, so that other builds do not find each other.
import { closeSync, fstatSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { attempt, MAX_PAYLOAD_MB, sendSignal, withoutBom } from "@kit/shared";
import { exportedVariables } from "./exported-variables.ts";
import { type EventHead, HEARTBEAT_MS } from "./messages.ts";

/** What a shell reads exactly, and sooner than it could start `cat`. */
const SHORT_LINE = /^[ -~]{1,2000}$/;
const FIRST_REMINDER_MS = 5;

/** A session's calls nearly always have the same environment. */
let last: { listing: string; env: Record<string, string> } | undefined;

export class Call {
  readonly #pid: number;
  readonly #files: number[];
  #isRead = false;
  #reminder?: NodeJS.Timeout;

  /** Takes over the files of the launcher with this pid. */
  constructor(folder: string, pid: number) {
    this.#pid = pid;
    const paths = ["talk", "in", "out"].map((kind) => `${folder}/${pid}.${kind}`);
    this.#files = paths.flatMap((path) => attempt(() => openSync(path, "a+")) ?? []);
    try {
      for (const path of paths) unlinkSync(path);
      this.#say("g");
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Gives the request once, when it is whole. */
  request(): { head: EventHead; payload: string } | undefined {
    if (this.#isRead) return undefined;
    const talk = contentOf(this.#files[0]!);
    const fields = talk.toString("latin1", 1).split("\0");
    if (fields.length !== 7 || fields[6] !== "") return undefined;
    this.#isRead = true;
    clearTimeout(this.#reminder);
    const [client, event, projectDir, cwd, clientPid] = talk.toString("utf8", 1).split("\0", 5);
    const listing = fields[5]!;
    if (last?.listing !== listing) last = { listing, env: exportedVariables(Buffer.from(listing, "latin1")) };
    const head = { client, event, projectDir, cwd, clientPid: Number(clientPid), env: last.env };
    return { head, payload: withoutBom(contentOf(this.#files[1]!).toString()) };
  }

  /** With no reply, the launcher runs the hooks itself. */
  answer(reply: string | undefined): void {
    try {
      if (reply) writeFileSync(this.#files[2]!, `${reply}\n`);
      this.#say(reply === undefined ? "d" : reply === "" ? "s" : SHORT_LINE.test(reply) ? "l" : "r");
    } catch {
      attempt(() => this.#say("d"));
    }
  }

  /** Shows the launcher that the server is at work. False if the launcher has gone. */
  wake(): boolean {
    return sendSignal(this.#pid, "SIGURG");
  }

  close(): void {
    for (const file of this.#files.splice(0)) closeSync(file);
  }

  #say(letter: string): void {
    writeFileSync(this.#files[0]!, letter);
    this.#remind(FIRST_REMINDER_MS);
  }

  /** A shell sleeps through a signal that comes just before it begins to wait, so the signal is repeated. */
  #remind(ms: number): void {
    clearTimeout(this.#reminder);
    if (this.wake() && ms < HEARTBEAT_MS) this.#reminder = setTimeout(() => this.#remind(ms * 3), ms).unref();
  }
}

function contentOf(file: number): Buffer {
  const { size } = fstatSync(file);
  if (size > MAX_PAYLOAD_MB * 2 ** 20) throw new Error("The request is too large.");
  const buffer = Buffer.allocUnsafe(size);
  return buffer.subarray(0, readSync(file, buffer, 0, size, 0));
}
