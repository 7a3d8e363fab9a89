export { hostHooks } from "./host.ts";
export { runWorker } from "./worker.ts";
