/** Gemini's name for each of kit's events. It reports a failed call as it does any other. */
const OWN_EVENTS: Readonly<Record<string, string>> = {
  PreToolUse: "BeforeTool",
  PostToolUse: "AfterTool",
  PostToolUseFailure: "AfterTool",
  UserPromptSubmit: "BeforeAgent",
  Stop: "AfterAgent",
  PreCompact: "PreCompress",
};

export function toKitEvent(own: string): string {
  return Object.keys(OWN_EVENTS).find((event) => OWN_EVENTS[event] === own) ?? own;
}

export function toOwnEvent(event: string): string {
  return OWN_EVENTS[event] ?? event;
}
