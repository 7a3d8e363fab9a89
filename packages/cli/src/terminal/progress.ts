/** A line on stderr that long work keeps up to date. There is none without a terminal. */
export function progressLine<State>(
  describe: (state: State) => string,
): { show: (state: State) => void; clear: () => void } | undefined {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return undefined;
  const write = (text: string): void => void process.stderr.write(`\r\u001B[K${text}`);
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
