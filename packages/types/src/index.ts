export type HookEventName = "PreToolUse";
