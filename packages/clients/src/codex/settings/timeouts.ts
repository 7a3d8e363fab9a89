/** Changing one of these changes every user's entries, which Codex then skips until each has reviewed them again. */
const SECONDS: Record<string, number> = {
  // A guard that cannot be interrupted keeps the agent waiting this long.
  PreToolUse: 310,
  PermissionRequest: 310,
  UserPromptSubmit: 310,
  // Codex's own cap.
  SessionEnd: 3,
  Interrupt: 3,
};

export function entryTimeout(event: string): number {
  return SECONDS[event] ?? 3610;
}
