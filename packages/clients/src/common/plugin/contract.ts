import type { Settings } from "../settings/contract.ts";

/** How a client takes hooks from a plugin. Its folder's `plugin.ts` exports it as `plugin`. */
export interface PluginFormat {
  /** A plugin's entries are those of the user's settings, with another command. */
  readonly settings: Settings;
  /** The variable in which it tells a hook the plugin's folder. */
  readonly rootVariable: string;
  /** A handler's commands, given the one for sh, if the client has a key for Windows. Default: one text for both shells. */
  commands?(event: string, sh: string): Record<string, string>;
  /** Where the plugin's manifest goes, and its entries. */
  readonly manifestPath: string;
  readonly hooksPath: string;
  /** What the manifest needs besides a name, a version and a description. */
  readonly manifest?: object;
  /** The file that makes the plugin's folder a marketplace of that one plugin. */
  marketplace(name: string, description: string): { path: string; content: object };
  /** The shell lines that install it. `folder` is quoted already. */
  installLines(name: string, folder: string): string[];
  /** What else the person must do before its hooks run. */
  readonly trustNote?: string;
}
