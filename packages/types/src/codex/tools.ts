/** Arguments of `Bash`, which is what hooks see of `exec_command`. The working directory is the event's `cwd`. */
export type BashInput = {
  command: string;
  /** The model's case for running it. Only PermissionRequest has it. */
  description?: string;
};

/** Stdout and stderr mixed, **without the exit code**. For a command that the model polled, only the last chunk. */
export type BashResponse = string;

/** Arguments of `apply_patch`, through which Codex makes every edit. There is **no `file_path`**. */
export type ApplyPatchInput = {
  /** The patch. It may touch many files and pad its headers with spaces, so read it with `fileChanges`, not a RegExp. */
  command: string;
};

/** A report that lists each path after `A`, `M` or `D`. */
export type ApplyPatchResponse = string;

/** Arguments of `view_image`. */
export type ViewImageInput = { path: string };

/** Arguments of `collaborationspawn_agent`, which starts a subagent. */
export type SpawnAgentInput = {
  task_name: string;
  /** The subagent's instructions. */
  message: string;
  /** How much of the conversation the subagent inherits, such as `none`. */
  fork_turns?: string;
};

/** The `tool_response` of an MCP tool. A result with `isError: true` never reaches PostToolUse. */
export type McpToolResponse = {
  content: (Record<string, unknown> & { type: string })[];
  structuredContent?: unknown;
  isError?: boolean;
};

/** Codex's own tools. None reads or searches files: the model does that through the shell. */
export interface BuiltInTools {
  /** Text sent to a command that is already running fires no event. */
  Bash: { input: BashInput; response: BashResponse };
  /** A patch fed to `apply_patch` in the shell fires PreToolUse twice: as `Bash`, then as this. */
  apply_patch: { input: ApplyPatchInput; response: ApplyPatchResponse };
  view_image: { input: ViewImageInput; response: unknown };
  /** Codex joins the tool's namespace and name with nothing in between. */
  collaborationspawn_agent: { input: SpawnAgentInput; response: string };
}

/**
 * Every tool that events are typed for. Add to it, and the new tool narrows like a built-in one. Tools that it does
 * not list still reach a hook at run time: `AnyToolEvent` describes those.
 *
 * @example
 * declare module "@kit/types/codex" {
 *   interface Tools {
 *     mcp__db__query: { input: { sql: string }; response: McpToolResponse };
 *   }
 * }
 */
export interface Tools extends BuiltInTools {}

/** The name of a built-in tool, or of one that was added to {@link Tools}. */
export type ToolName = keyof Tools;

/** The name of a built-in tool. */
export type KnownToolName = keyof BuiltInTools;

// An interface is not assignable to a Record, so a tool described by one would not fit AnyToolEvent. A copy of it is.
type AsRecord<Input> = Input extends Record<string, unknown> ? Input : { [Key in keyof Input]: Input[Key] };

/** The arguments of the tool `Name`. */
export type ToolInput<Name extends ToolName = ToolName> = AsRecord<Tools[Name]["input"]>;

/** What the tool `Name` returns, as PostToolUse sees it. */
export type ToolResponse<Name extends ToolName = ToolName> = Tools[Name]["response"];
