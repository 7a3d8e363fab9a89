export { serve } from "./serve.ts";
export { runWorker } from "./worker.ts";
