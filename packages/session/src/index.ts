export { ClaudeAgentSDKClient, type ClientOptions } from "./client.ts";
export { type ClientFactory, SessionManager, type SessionManagerOptions } from "./manager.ts";
export { createClientWithPreset } from "./presets.ts";
export type { PresetName, PresetOverrides, QuestionOverrides } from "./presets.ts";
export { type SdkHooks, type SdkHooksOptions, type SessionHook, toSdkHooks } from "./sdk-hooks.ts";
export { Session, type SessionOptions, type SubscriptionCallback } from "./session.ts";
export type {
  AttachmentPayload,
  ChatMessage,
  SendResult,
  SessionEvent,
  SessionInfo,
  Todo,
  ToolCall,
  ToolResult,
  Usage,
} from "./types.ts";
