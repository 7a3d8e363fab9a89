import type { Client } from "@kit/clients";
import type { HookSpec, Scope } from "@kit/types/config";

/** kit's entry for one event: a matcher group with a single command. */
export interface Entry {
  matcher?: string;
  hooks: [{ type: "command"; command: string; timeout: number; onFailure?: "block"; statusMessage?: string }];
}

/** What an entry is for. With no folder, a project at the root of its checkout. */
export interface Place {
  scope: Scope;
  projectDir?: string;
}

/** Something wrong in a settings file, and how to put it right. */
export interface SettingsFault {
  /** Where in the file, such as `hooks.PreToolUse[0].matcher`. Empty for the file as a whole. */
  place: string;
  problem: string;
  cure: string;
  /** The client ignores the whole file because of it. */
  dropsFile?: boolean;
}

/** All that installing needs to know about a client. */
export interface SettingsFormat {
  readonly client: Client;
  /** How long a running client may take to notice that its settings have changed. */
  readonly reloadMs?: number;
  /** It trusts a handler by its place in the file, so moving someone else's would switch it off. */
  readonly trustsByPosition?: boolean;
  /** It ignores a file that starts with a byte-order mark. */
  readonly rejectsBom?: boolean;
  /** What to tell the user when entries are new or changed, if the client has them reviewed. */
  readonly review?: (path: string, events: readonly string[]) => string;
  /** Why a hook cannot work on this client, and the cure. `events` are those of its events that the client has. */
  readonly misfit?: (hook: HookSpec, events: readonly string[]) => string | undefined;
  /** The file that holds a scope's entries. Two scopes may share one. */
  path(scope: Scope, projectDir: string): string;
  /** `hooks` are those on this event, with this client's options applied. */
  entry(event: string, hooks: readonly HookSpec[], place: Place): Entry;
  /** What the client would reject, as far as kit knows. */
  faults(settings: Record<string, unknown>): SettingsFault[];
  /** What the installed client rejects in a file with this text. Nothing in it is run. Throws if it cannot be asked. */
  ask(text: string, projectDir: string): Promise<SettingsFault[]>;
}
