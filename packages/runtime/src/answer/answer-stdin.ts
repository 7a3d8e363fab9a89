import { GRACE_SECONDS, isTracing, readStdin, writeAll } from "@kit/shared";
import { disposeWarmState } from "../engine/warm.ts";
import { programsEnded } from "../programs/run-program.ts";
import { answerEvent, type AnswerOptions } from "./answer-event.ts";
import { handOverDeadline, startDeadline, takeTimekeeper } from "./deadline.ts";
import { holdProcess } from "./hold-process.ts";
import { captureOutput } from "./capture-output.ts";

export interface StdinOptions extends Omit<AnswerOptions, "input" | "send" | "start" | "setDeadline" | "began"> {
  /** For a caller that has read stdin already. */
  input?: () => string;
  /** The descriptor that the client reads. */
  replyTo: number;
  /** Keep what hooks print for the log. Otherwise it stays on stderr. */
  capture?: boolean;
}

/** Answers the one event that this process was started for, and gives the exit code. */
export async function answerStdin({ input = readStdin, replyTo, capture, ...options }: StdinOptions): Promise<number> {
  // Should the process end without an answer, the client must not take the silence for consent.
  process.exitCode = 1;
  let hold: ReturnType<typeof holdProcess> | undefined;
  let mayReply = (): boolean => true;
  const timekeeper = takeTimekeeper();
  const code = await answerEvent({
    ...options,
    input,
    send(text) {
      // Silence is a reply too, and the deadline must not add another.
      if (mayReply() && text) writeAll(replyTo, `${text}\n`);
    },
    setDeadline(deadline) {
      mayReply = timekeeper ? handOverDeadline(deadline, timekeeper) : startDeadline(deadline, replyTo);
    },
    start() {
      hold = holdProcess();
      return capture && !isTracing() ? captureOutput() : undefined;
    },
  });
  await disposeWarmState();
  await programsEnded(GRACE_SECONDS * 2000);
  // The listeners stay: a hook's stray error must not spoil the exit code of a reply that has been sent.
  hold?.releaseExit();
  return code;
}
