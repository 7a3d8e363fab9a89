// A request is one line, `<id> <event> <payload>`, and so is its answer, `<id> <reply>`. Committed shims speak this to
// whichever kit they find, so it is fixed.
import type { Caller } from "./messages.ts";
import { WorkerPool } from "./worker-pool.ts";

/** Answers the shim that started this process, until it closes stdin. Hooks run in workers, so none can reach stdout. */
export function serveShim(workerFile: string, caller: Caller): void {
  const pool = new WorkerPool(workerFile, caller.projectDir);
  let isOver = false;

  async function answer(line: string): Promise<void> {
    const [start = "", id, name = ""] = /^(\S+) (\S+) /.exec(line) ?? [];
    const ask = async (failure?: string): Promise<string | undefined> =>
      isOver ? "" : pool.reply({ caller, name, payload: line.slice(start.length), failure });
    let reply = await ask();
    // A shim has no process of its own to fall back on, so a new worker stands in for one that is busy or has died.
    if (reply === undefined && !isOver) pool.renew();
    reply ??= (await ask()) ?? (await ask("their process ended, or did not start, twice in a row"));
    if (reply === undefined) throw new Error("its worker does not start");
    if (!isOver) process.stdout.write(`${id} ${reply}\n`);
  }

  /** The shim holds the calls that have no answer, and shows `why`. */
  function end(why?: Error): void {
    isOver = true;
    if (why) process.stderr.write(why.message);
    void pool.stop().then(() => process.exit(why ? 1 : 0));
  }

  let rest = "";
  process.stdout.on("error", () => end());
  process.stdin.setEncoding("utf8").on("close", () => end());
  // readline would also end a line at U+2028, which JSON leaves as it is.
  process.stdin.on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) answer(line).catch(end);
  });
}
