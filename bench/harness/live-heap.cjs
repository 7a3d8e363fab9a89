// Preloaded with --expose-gc: on SIGUSR2, collects garbage and notes what is left.
const { appendFileSync } = require("node:fs");

const file = process.env.BENCH_HEAP_FILE;
process.on("SIGUSR2", () => {
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  appendFileSync(file, `${heapUsed + external} ${rss}\n`);
});
