import type { HookSpec, Pattern } from "@kit/types/config";
import { entryTimeout } from "./timeouts.ts";

/** Claude Code's tools that Codex has under no name. It reads and searches through the shell. */
const CLAUDE_ONLY = /^(?!Bash$)[A-Z]/;
const EDITORS = ["Write", "Edit"];

/** Why a hook would not do on Codex what it does on Claude Code, and the cure. */
export function whyUnsupported(hook: HookSpec, events: readonly string[]): string | undefined {
  if (hook.onlyApproves && events.includes("PreToolUse")) return "an approval at PreToolUse grants nothing there";
  const { tools, timeout = 0 } = hook;
  if (tools && EDITORS.some((tool) => names(tools, tool)) && !names(tools, "apply_patch")) {
    return 'it names Write or Edit but not apply_patch, so it would miss every edit. Select edits with the "files" option, and read them with fileChanges() from @kit/effects';
  }
  if (Array.isArray(tools) && tools.every((tool) => CLAUDE_ONLY.test(tool))) {
    return `Codex has no tool named ${tools.join(" or ")}. It reads and searches through Bash, which shellCommands() from @kit/effects takes apart`;
  }
  // What runs as the session ends is cut short on either client.
  const short = events.find(
    (event) => timeout > entryTimeout(event) && (entryTimeout(event) > 3 || events.length === 1),
  );
  return (
    short &&
    `Codex gives ${short} ${entryTimeout(short)} seconds, less than its timeout. Lower that with codex: { timeout }`
  );
}

function names(tools: Pattern, tool: string): boolean {
  return Array.isArray(tools) ? tools.includes(tool) : new RegExp(tools.regex, tools.flags).test(tool);
}
