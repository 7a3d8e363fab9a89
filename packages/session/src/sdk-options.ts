import { realpathSync, statSync } from "node:fs";
import type { Options } from "@anthropic-ai/claude-agent-sdk";
import type { Store } from "@kit/runtime/engine";
import type { ClaudeAgentSDKClient } from "./client.ts";
import { DEPTH_VARIABLE, type Origin } from "./nesting.ts";
import { withLeftOutRules } from "./permission-rules.ts";
import { callbacksFor } from "./sdk-hooks.ts";

/** The SDK's options for one start of the client. */
export async function sdkOptions(client: ClaudeAgentSDKClient, store: Store, origin: () => Origin): Promise<Options> {
  const { hooks = [], projectDenyRules: keepRules, env = process.env, settings, ...options } = client.options;
  // spawn() would report a missing folder as a missing program.
  if (!statSync(options.cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`The working folder ${options.cwd} does not exist. Create it, or set cwd.`);

  const cwd = realpathSync(options.cwd);
  const given = settings?.permissions ?? {};
  const permissions = keepRules ? await withLeftOutRules(given, { ...options, cwd, env }) : given;
  return {
    includePartialMessages: true,
    // Settings can hold credentials, and anyone on the machine can read a command line.
    settingsDelivery: "initialize",
    ...options,
    settings: { ...settings, permissions },
    env: { ...todoSwitches(options.tools), ...env, [DEPTH_VARIABLE]: String(origin().depth + 1) },
    hooks: callbacksFor(hooks, { projectDir: cwd, store }, origin),
  };
}

/** Naming these tools is not enough: the client has them only when switched on, and only one kind at a time. */
function todoSwitches(tools: Options["tools"]): Record<string, string> {
  if (!Array.isArray(tools)) return {};
  if (tools.includes("TaskCreate")) return { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" };
  return tools.includes("TodoWrite") ? { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1", CLAUDE_CODE_ENABLE_TASKS: "0" } : {};
}
