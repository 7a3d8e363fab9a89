import type { Client } from "@kit/clients";
import { FILE_TOOLS } from "@kit/effects";
import { isAfterCall, LOOK, needsLooks } from "@kit/runtime/engine";
import type { HookSpec, Pattern } from "@kit/types/config";

/**
 * Any tool may write, even one that kit has never heard of. But Read, Grep, Glob, Agent, Edit and Write are too frequent
 * to start a process for nothing, and a matcher cannot say "all but". This leaves out the short names that begin so,
 * and apply_patch.
 */
const OTHER_TOOLS: Pattern = { regex: "^[^AEGRWa]|^[^a].{5}" };

/**
 * The hooks, with stand-ins for what kit itself does for them, so that the entries cover its events, tools and time.
 * `present` are the events that have an entry now.
 */
export function withLooks(hooks: readonly HookSpec[], client: Client, present: readonly string[]): HookSpec[] {
  const on = ["PreToolUse", "PostToolUse", "PostToolUseFailure"];
  const looks = hooks.filter(needsLooks).flatMap((hook) =>
    toolsToLookAt(hook).flatMap((tools) => [
      { name: hook.name, on, tools, timeout: 1, onFailure: LOOK.onFailure },
      // It runs after a call that failed, too.
      ...(hook.on.includes("PostToolUseFailure") ? [] : [{ ...hook, on: ["PostToolUseFailure"], tools }]),
    ]),
  );
  if (looks.length === 0) return [...hooks];
  // A new entry needs the user's review, so an upgrade does not add Stop alone to entries that are otherwise whole.
  const isWhole = present.includes("PreToolUse") && present.includes("PostToolUse");
  const mayAddStop = !isWhole || present.includes("Stop") || hooks.some(({ watches }) => watches?.keep);
  // The end of a turn shows what a call without a result did, and a prompt starts the next turn.
  const turns = [
    ...(client.omitsResults && mayAddStop ? ["Stop"] : []),
    ...(client.namesNoTurns ? ["UserPromptSubmit"] : []),
  ];
  return [...hooks.flatMap(withoutToolsAfterCall), ...looks, { ...LOOK, on: [...on, ...turns], tools: [] }];
}

/** An editing tool says what it changes, so it gets a look only if content is kept. */
function toolsToLookAt({ tools, watches }: HookSpec): Pattern[] {
  if (watches?.keep) return [OTHER_TOOLS, [...FILE_TOOLS]];
  if (watches || !tools) return [OTHER_TOOLS];
  if (!Array.isArray(tools)) return [tools];
  const others = tools.filter((tool) => !FILE_TOOLS.some((editor) => editor === tool));
  return others.length > 0 ? [others] : [];
}

/** After a call, a hook that watches runs only where there was a look. */
function withoutToolsAfterCall(hook: HookSpec): HookSpec[] {
  if (!hook.watches) return [hook];
  return [
    { ...hook, on: hook.on.filter((event) => !isAfterCall(event)) },
    { ...hook, on: hook.on.filter(isAfterCall), tools: [] },
  ];
}
