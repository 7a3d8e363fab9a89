// What @kit/testing exports for this client.
export { piBashEvent, piEvent, type PiEventName } from "./events.ts";
export { type PiRun, type PiStreamEvent, runPi, type RunPiOptions } from "./run-pi.ts";
