/** The name of every coding agent that kit knows. */
export const CLIENT_NAMES = [
  "claude-code",
  "codex",
  "copilot",
  "gemini",
  "opencode",
  "pi",
  "cursor",
  "vscode",
] as const;

/** A coding agent that kit knows. */
export type ClientName = (typeof CLIENT_NAMES)[number];

/** Who a hook is installed for: you in every project, everyone on one project, or one checkout of it. */
export type Scope = "user" | "project" | "local";

/** Exact names, or a regular expression in a form that JSON can hold. */
export type Pattern = string[] | { regex: string; flags?: string };

/** The settings that a hook may give differently for one client. */
export interface HookSettings {
  tools?: Pattern;
  match?: Pattern;
  /** Gitignore-style patterns. */
  files?: string[];
  /** Lower goes first when verdicts are merged. Default: 100. */
  priority?: number;
  /** It changes files. Such hooks run one at a time, by priority, before the event's other hooks start. */
  writes?: boolean;
  /** All that it does is `preapprove()`, so it is not installed for a client on which that grants nothing. */
  onlyApproves?: boolean;
  /** In seconds. Default: 30. */
  timeout?: number;
  /** Whether the action is held if this hook fails. Default: `block` before a tool call, else `continue`. */
  onFailure?: "block" | "continue";
  /** How often it may keep the agent from stopping, for one prompt. Default: 5. */
  maxBlocks?: number;
  /** Shown by the client while the event's hooks run. */
  statusMessage?: string;
}

/** All that is known about a hook without running it. Plain data, with the defaults left out. */
export interface HookSpec extends HookSettings {
  name: string;
  /** The app that it is part of, as that calls itself. Its `name` is then `<app>/<hook>`. */
  app?: string;
  description?: string;
  on: string[];
  /**
   * After a call, it runs whenever a look at the checkout saw a change, whatever `tools` says. `patterns` are ignored
   * files to look at too; its option of that name replaces them. With `keep`, what the files held is kept for `kit undo`.
   */
  watches?: { patterns?: string[]; keep?: boolean };
  /** The program and arguments of a command hook. */
  command?: string[];
  clients?: ClientName[];
  claudeCode?: HookSettings;
  codex?: HookSettings;
}

/** One installed hook file in `kit.json`. */
export interface HookEntry {
  name: string;
  /**
   * Relative to the project or, in the user's scope, to the config's folder. `npm:<package>` in place of the file's name
   * is the file that the package exports. Unset in a local override.
   */
  file?: string;
  /** One of kit's templates, in place of a file. */
  template?: string;
  /** The bundle that it was installed with. */
  bundle?: string;
  /** The collection that installed it. */
  collection?: string;
  /** Where the file was copied from. */
  git?: { url: string; commit: string };
  /** The events of a plain function, or some of those that a definition names. */
  on?: string[];
  /** The clients to run it for, in place of those that it names. An app is only ever narrowed. */
  clients?: ClientName[];
  enabled?: boolean;
  /** Handed to the hook as `context.options`. */
  options?: Record<string, unknown>;
  /** What the file declared when kit last read it. It says which calls to hold while the file does not load. */
  declares?: HookSpec[];
}

/** The content of `kit.json` and `kit.local.json`. */
export interface KitConfig {
  $schema?: string;
  version: 1;
  /** Default: Claude Code. */
  clients?: ClientName[];
  /** In install order, which settles ties of priority. */
  hooks: HookEntry[];
}
