import { stat } from "node:fs/promises";
import { COMPRESSED, type Decoder, type LinePlace, type Problem, type TranscriptEvent } from "@kit/clients/sessions";
import { batchesOf, type DecodedLine, decodeLine, unanswered } from "./stream.ts";

/** How far a file has been read, and what was kept of it. */
interface Progress {
  ino: number | undefined;
  /** Tells whether the file has been written since. */
  stamp?: string;
  decoder?: Decoder | undefined;
  /** The last readable line. What follows it may still be being written, so it is read again. */
  last?: LinePlace;
  kept: (DecodedLine | Problem)[];
  /** What was kept, and what later lines may yet change. */
  lines: (DecodedLine | Problem)[];
}

/** Reads growing transcripts again and again, but each line only once. Of each event it keeps what `reduce` gives. */
export class Follower {
  readonly #reduce: (event: TranscriptEvent) => TranscriptEvent | undefined;
  readonly #files = new Map<string, Promise<Progress | undefined>>();

  constructor(reduce: (event: TranscriptEvent) => TranscriptEvent | undefined) {
    this.#reduce = reduce;
  }

  /** All of the file as it is now. */
  async read(path: string): Promise<(DecodedLine | Problem)[]> {
    // Readings of one file take turns, and the one after a failure starts afresh.
    const reading = Promise.resolve(this.#files.get(path)).then((known) => this.#advance(path, known));
    this.#files.set(
      path,
      reading.catch(() => undefined),
    );
    return (await reading).lines;
  }

  async #advance(path: string, known?: Progress): Promise<Progress> {
    const { ino, size = 0, ctimeMs } = (await stat(path).catch(() => undefined)) ?? {};
    const stamp = `${ino} ${size} ${ctimeMs}`;
    // A session that its client exports has no file, and is read whole each time.
    if (ino !== undefined && known?.stamp === stamp) return known;
    const resumes = known?.last && known.ino === ino && known.last.end <= size && !path.endsWith(COMPRESSED);
    const progress: Progress = resumes ? known : { ino, kept: [], lines: [] };
    const after = progress.last;
    const unsettled: Problem[] = [];
    for await (const batch of batchesOf(path, after)) {
      for (const line of batch) {
        // No line ends where one did, so the file was rewritten.
        if (line.number === after?.number) return this.#advance(path);
        const decoded = await decodeLine(path, line, progress);
        if (decoded.kind === "problem") {
          unsettled.push(decoded);
          continue;
        }
        for (const problem of unsettled.splice(0)) progress.kept.push(problem);
        const reduced = this.#reduced(decoded);
        if (reduced.events.length > 0 || reduced.agentId) progress.kept.push(reduced);
        progress.last = { number: line.number, end: line.end };
      }
    }
    const waiting = unanswered(progress.decoder).map((line) => this.#reduced(line));
    return { ...progress, stamp, lines: [...progress.kept, ...unsettled, ...waiting] };
  }

  #reduced({ agentId, events }: DecodedLine): DecodedLine {
    const kept = events.flatMap((event) => this.#reduce(event) ?? []);
    return { kind: "line", agentId, record: undefined, messages: [], events: kept };
  }
}
