import type { BaseHookInput } from "../base.ts";
import type { Blockable, Context, Reply, Specific } from "../reply.ts";

/** A session begins, or begins afresh. It fires again after every `/clear` and compaction: check `source`. */
export type SessionStartHookInput = BaseHookInput & {
  hook_event_name: "SessionStart";
  source: "startup" | "resume" | "clear" | "compact" | "fork";
  session_title?: string;
  /** On resume and fork: the age of the model's last answer. */
  seconds_since_last_response?: number;
  /** On resume and fork: the size of the conversation so far. */
  context_tokens?: number;
  /** On resume and fork: whether the conversation will probably have to be cached again. */
  prompt_cache_likely_expired?: boolean;
  /** On resume and fork: the price of caching it again. */
  estimated_cache_write_usd?: number;
};

/** Prepares a session. It cannot keep one from starting. */
export type SessionStartHookOutput = Reply<
  Specific<
    "SessionStart",
    Context & {
      /** Opens the conversation as if the user had written it. */
      initialUserMessage?: string;
      sessionTitle?: string;
      /** Files whose changes should fire FileChanged. */
      watchPaths?: string[];
      /** Makes skills that the hook has just written usable in this session. */
      reloadSkills?: boolean;
    }
  >
>;

/** A session is closing. The hook is killed after about 1.5 seconds unless its entry sets a longer `timeout`. */
export type SessionEndHookInput = BaseHookInput & {
  hook_event_name: "SessionEnd";
  reason: "clear" | "resume" | "logout" | "prompt_input_exit" | "other";
};

/** The session ends whatever the reply. */
export type SessionEndHookOutput = Reply;

/** Claude Code was started to set up or maintain a project. An ordinary start does not fire it. */
export type SetupHookInput = BaseHookInput & { hook_event_name: "Setup"; trigger: "init" | "maintenance" };

/** Tells the model what the setup found. */
export type SetupHookOutput = Reply<Specific<"Setup", Context>>;

/** The conversation is about to be replaced by a summary. */
export type PreCompactHookInput = BaseHookInput & {
  hook_event_name: "PreCompact";
  trigger: "manual" | "auto";
  /** What the user wrote after `/compact`. It is `null`, not missing, when there is nothing. */
  custom_instructions: string | null;
};

/** Blocking keeps the conversation as it is. */
export type PreCompactHookOutput = Reply<Blockable>;

/** The conversation was replaced by `compact_summary`. */
export type PostCompactHookInput = BaseHookInput & {
  hook_event_name: "PostCompact";
  trigger: "manual" | "auto";
  compact_summary: string;
};

/** It carries no context. To restore some, answer the SessionStart whose `source` is `compact`. */
export type PostCompactHookOutput = Reply;

type ModelSwitch = {
  from_model: string;
  to_model: string;
  /** The name as given, which may be an alias. `null` stands for the default model. */
  requested_model: string | null;
  /** How much the new model will have to read. */
  context_tokens: number;
  /** Whether the switch is likely to give up a cache that is still usable. */
  prompt_cache_warm: boolean;
  cache_ttl: "5m" | "1h";
  /** The price of caching `context_tokens` for the new model. */
  estimated_cache_write_usd: number;
  /** The price list behind the estimate. `default` is a guess for a model that is on none. */
  pricing: "configured" | "catalog" | "default";
};

/** Someone asked for another model. Automatic switches do not pass through here. */
export type PreModelSwitchHookInput = BaseHookInput &
  ModelSwitch & { hook_event_name: "PreModelSwitch"; source: "command" | "picker" | "sdk" };

/** A verdict on the switch. */
export type PreModelSwitchHookOutput = Reply<
  Blockable &
    Specific<
      "PreModelSwitch",
      {
        /** `allow` skips the question about losing the cache. In a headless run `ask` refuses. */
        permissionDecision?: "allow" | "deny" | "ask";
        permissionDecisionReason?: string;
      }
    >
>;

/** The model has changed, on request or not. */
export type PostModelSwitchHookInput = BaseHookInput &
  ModelSwitch & { hook_event_name: "PostModelSwitch"; source: "command" | "picker" | "sdk" | "auto" | "resume" };

/** Briefs the new model. */
export type PostModelSwitchHookOutput = Reply<Specific<"PostModelSwitch", Context>>;
