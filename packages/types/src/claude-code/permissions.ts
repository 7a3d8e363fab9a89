/** How a session settles calls that no rule covers. */
export type PermissionMode = "default" | "acceptEdits" | "bypassPermissions" | "plan" | "dontAsk" | "auto";

/**
 * A hook's verdict on a call. Among several hooks the order of strength is deny, defer, ask, allow.
 *
 * - `allow` grants permission and **skips the user's prompt**. For "no objection", return nothing.
 * - `ask` prompts even where a rule allows the call. A headless run has nobody to ask, and refuses.
 * - `defer` ends a headless run with the call still pending.
 */
export type PermissionDecision = "allow" | "deny" | "ask" | "defer";

/** A permission rule in parts: `Bash(npm test)` is `{ toolName: "Bash", ruleContent: "npm test" }`. */
export type PermissionRule = { toolName: string; ruleContent?: string };

/** Where a change of permissions is kept. The three settings files outlast the session. */
export type PermissionDestination = "userSettings" | "projectSettings" | "localSettings" | "session" | "cliArg";

/** A change to the rules, the mode or the folders that the agent may work in. */
export type PermissionUpdate =
  | {
      type: "addRules" | "replaceRules" | "removeRules";
      rules: PermissionRule[];
      behavior: "allow" | "deny" | "ask";
      destination: PermissionDestination;
    }
  | { type: "setMode"; mode: PermissionMode; destination: PermissionDestination }
  | { type: "addDirectories" | "removeDirectories"; directories: string[]; destination: PermissionDestination };
