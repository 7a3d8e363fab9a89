/** A line on stderr that long work keeps up to date. There is none without a terminal. */
export function progressLine<State>(
  describe: (state: State) => string,
): { show: (state: State) => void; clear: () => void } | undefined {
  const write = statusLine();
  if (!write) return undefined;
  let next = performance.now() + 300;
  return {
    show(state) {
      if (performance.now() < next) return;
      next = performance.now() + 100;
      write(describe(state));
    },
    clear: () => write(""),
  };
}

/** Rewrites the last line on stderr. Unlike `progressLine`, it shows every update. */
export function statusLine(): ((text: string) => void) | undefined {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return undefined;
  return (text) => void stderr.write(`\r\u001B[K${text.slice(0, (stderr.columns || 80) - 1)}`);
}
