/** What each event of Codex can do. A verb that has no direct form there is translated, as `TRANSLATIONS` says. */
export const CODEX_EVENTS = {
  PreToolUse: {
    verbs: ["deny", "ask", "preapprove", "rewrite", "addContext", "warn", "halt"],
    tool: true,
    guard: true,
  },
  PermissionRequest: { verbs: ["deny", "preapprove", "warn", "halt"], tool: true, guard: true, asks: true },
  PostToolUse: { verbs: ["block", "addContext", "warn", "halt"], tool: true },
  UserPromptSubmit: { verbs: ["block", "addContext", "warn", "halt"], readsText: true },
  Stop: { verbs: ["block", "addContext", "warn", "halt"], loops: true },
  SubagentStop: { verbs: ["block", "addContext", "warn", "halt"], match: "agent_type", loops: true },
  SubagentStart: { verbs: ["addContext", "warn"], match: "agent_type", readsText: true },
  Interrupt: { verbs: ["warn"] },
  SessionStart: { verbs: ["addContext", "warn"], match: "source", readsText: true },
  SessionEnd: { verbs: ["warn"], match: "reason" },
  PreCompact: { verbs: ["block", "warn"], match: "trigger" },
  PostCompact: { verbs: ["warn"], match: "trigger" },
  PreModelRequest: { verbs: [] },
  PostModelRequest: { verbs: [] },
} as const;

const NO_HALT = "the turn goes on, and the user and the model are told that it should have ended";

/** Where a verb's effect is not the one that it has on Claude Code. */
export const TRANSLATIONS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  PreToolUse: {
    ask: "Denies, and says that approval is needed",
    preapprove: "Grants nothing: approval is asked for as usual. Use PermissionRequest",
    halt: `Denies the call; ${NO_HALT}`,
  },
  PermissionRequest: { halt: `Denies the call; ${NO_HALT}` },
  PostToolUse: { block: "Sent as context, so that the model keeps the tool's result", halt: `An error: ${NO_HALT}` },
  PreCompact: { block: "Cancels the compaction, and also interrupts the turn" },
  SessionEnd: { warn: "Goes to the run log only" },
};
