import type { ClientName, HookSettings } from "@kit/types/config";
import type { Accepts } from "../engine/accepts.ts";
import type { HookContext } from "../engine/hook.ts";
import type { Answer, EventName, HookEvent, ListedTool, ToolChoice } from "./event-types.ts";

/** `NoInfer`, which TypeScript has only from 5.4. */
type Uninferred<Type> = [Type][Type extends unknown ? 0 : never];

type ToolSelection = readonly ToolChoice[] | RegExp;

type Selected<Tools extends ToolSelection> = Tools extends readonly (infer Tool extends string)[] ? Tool : string;

/** The options that may differ from one client to the next. */
export interface ClientOptions extends Omit<HookSettings, "tools" | "match" | "files"> {
  /** Exact tool names, or a RegExp. Default: every tool. */
  tools?: ToolSelection;
  /** The same for the field that another event is matched on, such as SessionStart's `source`. */
  match?: readonly string[] | RegExp;
  /** Gitignore-style patterns: run only when the call changes such a file, by whatever tool. See `context.files`. */
  files?: readonly string[];
}

// The variances are stated because working them out, as a list of two hooks would, is too much for the compiler.
export interface HookDefinition<
  in out Event extends EventName = EventName,
  in out Tools extends ToolSelection = readonly ListedTool[],
  in out Options = Record<string, unknown>,
  in out Client extends ClientName = ClientName,
> extends Omit<ClientOptions, "tools"> {
  /** An event or a list of them, by the clients' own names. */
  on: Event | readonly Event[];
  /** Exact tool names, which narrow the event's type, or a RegExp. Default: every tool. */
  tools?: Tools;
  /** Default: the file's name. */
  name?: string;
  /** One line for `kit show`. */
  description?: string;
  /** Default: all that the project uses, and the event is then typed to fit any of them. */
  clients?: readonly Client[];
  /**
   * On PostToolUse, run after any call that was seen to change a file, whatever `tools` says. See `context.changes`.
   * `patterns` are ignored files to look at too, and `keep` keeps content for `kit undo`.
   */
  watches?: { patterns?: readonly string[]; keep?: boolean };
  /** Options for Claude Code alone. */
  claudeCode?: ClientOptions;
  /** Options for Codex alone. */
  codex?: ClientOptions;
  /** The options that it takes in `kit.json`, each with a reader such as `option.strings()`. Any other is refused. */
  accepts?: Accepts<Options>;
  /** Return nothing for no opinion. */
  run(
    this: void,
    event: Uninferred<HookEvent<Event, Selected<Tools>, Client>>,
    context: HookContext<Options>,
  ): Uninferred<Answer<Event, Selected<Tools>, Client> | Promise<Answer<Event, Selected<Tools>, Client>>>;
}

/**
 * Types a hook. Export it as a file's default, and install the file.
 *
 * @example
 * export default defineHook({
 *   on: "PreToolUse",
 *   tools: ["Bash"],
 *   run(event) {
 *     if (event.tool_input.command.includes("npm publish")) return deny("Releases go through CI.");
 *   },
 * });
 */
export function defineHook<
  Event extends EventName,
  const Tools extends ToolSelection = readonly ListedTool[],
  Options = Record<string, unknown>,
  Client extends ClientName = ClientName,
>(definition: HookDefinition<Event, Tools, Options, Client>): HookDefinition<Event, Tools, Options, Client> {
  return definition;
}
