import { failCurrentHook } from "../engine/supervise.ts";

/** Makes whatever would end the process fail the hook that did it instead. */
export function holdProcess(): { releaseExit: () => void; releaseErrors: () => void } {
  // oxlint-disable-next-line typescript/unbound-method -- it is only put back
  const { exit } = process;
  process.exit = (code) => {
    const error = new Error(`it called process.exit(${code ?? ""}). Return a result instead`);
    // Marked first, in case the hook catches what is thrown.
    failCurrentHook(error);
    throw error;
  };
  process.on("uncaughtException", failCurrentHook).on("unhandledRejection", failCurrentHook);
  return {
    releaseExit: () => void (process.exit = exit),
    releaseErrors: () =>
      void process.off("uncaughtException", failCurrentHook).off("unhandledRejection", failCurrentHook),
  };
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs hooks' code so that it can neither end the process nor write to stdout. Both changes are global, so calls take turns. */
export function quietly<T>(work: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(async () => {
    const { releaseExit, releaseErrors } = holdProcess();
    // oxlint-disable-next-line typescript/unbound-method -- it is only put back
    const { write } = process.stdout;
    process.stdout.write = process.stderr.write.bind(process.stderr);
    try {
      return await work();
    } finally {
      process.stdout.write = write;
      releaseExit();
      releaseErrors();
    }
  });
  lastTurn = turn.catch(() => {});
  return turn;
}
