export type { BaseHookInput, PermissionMode } from "./codex/base.ts";
export type * from "./codex/events.ts";
export type * from "./codex/hooks.ts";
export type * from "./codex/replies.ts";
export type * from "./codex/tool-events.ts";
export type * from "./codex/tools.ts";
