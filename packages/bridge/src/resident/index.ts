export { hostHooks } from "./host.ts";
export { runWorker } from "./worker.ts";
export { serveShim } from "./serve-shim.ts";
