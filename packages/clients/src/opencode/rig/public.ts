// What @kit/testing exports for this client.
export { openCodeBashEvent, openCodeEvent, type OpenCodeEventName } from "./events.ts";
export { runOpenCode, type OpenCodeRun, type OpenCodeStreamEvent, type RunOpenCodeOptions } from "./run-opencode.ts";
