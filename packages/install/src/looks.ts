import type { Client } from "@kit/clients";
import { FILE_TOOLS } from "@kit/effects";
import { LOOK } from "@kit/runtime/engine";
import type { HookSpec, Pattern } from "@kit/types/config";

/**
 * Any tool may write, even one that kit has never heard of. But Read, Grep, Glob, Agent, Edit and Write are too frequent
 * to start a process for nothing, and a matcher cannot say "all but". This leaves out the short names that begin so,
 * and apply_patch.
 */
const OTHER_TOOLS: Pattern = { regex: "^[^AEGRWa]|^[^a].{5}" };

/** Stand-ins for what kit itself does for these hooks, so that the entries cover its events, tools and time. */
export function looksFor(watchers: readonly HookSpec[], client: Client): HookSpec[] {
  if (watchers.length === 0) return [];
  const toolsOf = ({ tools, watches }: HookSpec): Pattern[] =>
    watches?.keep ? [OTHER_TOOLS, [...FILE_TOOLS]] : [(!watches && tools) || OTHER_TOOLS];
  const after = ["PostToolUse", "PostToolUseFailure"];
  return [
    { ...LOOK, on: ["PreToolUse", ...after], tools: [] },
    ...watchers.flatMap((hook) =>
      toolsOf(hook).flatMap((tools) => [
        { name: hook.name, on: ["PreToolUse", ...after], tools, timeout: 1, onFailure: LOOK.onFailure },
        // It runs after a call that failed, too.
        ...(hook.on.includes("PostToolUseFailure") ? [] : [{ ...hook, on: ["PostToolUseFailure"], tools }]),
      ]),
    ),
    // The end of a turn shows what a call without a result did, and some clients name no turns.
    ...(client.omitsResults ? [{ ...LOOK, on: ["Stop"] }] : []),
    ...(client.namesNoTurns ? [{ ...LOOK, on: ["UserPromptSubmit"] }] : []),
  ];
}
