// Preloaded in memory runs only. Each Node process adds its peak, in kilobytes, to one file.
process.on("exit", () => {
  const { maxRSS } = process.resourceUsage();
  require("node:fs").appendFileSync(process.env.BENCH_RSS_FILE, `${maxRSS}\n`);
});
