import type { HookCallback, HookInput, SyncHookJSONOutput } from "@anthropic-ai/claude-agent-sdk";
import type { SdkHooks } from "./sdk-hooks.ts";

/**
 * The client calls no callback for SessionStart when it launches, nor for SessionEnd when it exits. This raises the
 * first along with the first prompt, and the second when `ended` is called.
 */
export function withLifecycle(
  hooks: SdkHooks,
  source: "startup" | "resume",
): { hooks: SdkHooks; ended(): Promise<void> } {
  if (!hooks.SessionStart && !hooks.SessionEnd) return { hooks, async ended() {} };
  let common: Pick<HookInput, "session_id" | "transcript_path" | "cwd"> | undefined;

  const raise = async (event: HookInput): Promise<SyncHookJSONOutput> => {
    const callback = hooks[event.hook_event_name]?.[0]?.hooks[0];
    return ((await callback?.(event, undefined, { signal: new AbortController().signal })) ?? {}) as SyncHookJSONOutput;
  };
  const onPrompt: HookCallback = async ({ session_id, transcript_path, cwd }) => {
    const first = !common;
    common = { session_id, transcript_path, cwd };
    if (!first) return {};
    const { systemMessage, hookSpecificOutput: said } = await raise({
      ...common,
      hook_event_name: "SessionStart",
      source,
    });
    const additionalContext = said?.hookEventName === "SessionStart" ? said.additionalContext : undefined;
    return { systemMessage, hookSpecificOutput: { hookEventName: "UserPromptSubmit", additionalContext } };
  };

  const starter = { hooks: [onPrompt], timeout: hooks.SessionStart?.[0]?.timeout };
  return {
    hooks: { ...hooks, UserPromptSubmit: [starter, ...(hooks.UserPromptSubmit ?? [])] },
    async ended() {
      if (common) await raise({ ...common, hook_event_name: "SessionEnd", reason: "other" });
    },
  };
}
