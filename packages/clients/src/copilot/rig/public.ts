// What @kit/testing exports for this client.
export type { CopilotStreamEvent } from "./conversation.ts";
export { copilotBashEvent, copilotEvent, type CopilotEventName } from "./events.ts";
export { runCopilot, type CopilotRun, type RunCopilotOptions } from "./run-copilot.ts";
export type { ChatExchange as CopilotRequest, ChatScript as CopilotScript } from "../../common/rig/chat-model.ts";
