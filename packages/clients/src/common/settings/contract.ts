import type { HookSpec, Scope } from "@kit/types/config";
import type { Client } from "../../contract.ts";
import type { Change } from "./change.ts";
import type { ReplyWithoutKit } from "./without-kit.ts";

/** All that installing needs to know about a client. Its folder's `settings.ts` exports it as `settings`. */
export interface Settings {
  readonly client: Client;
  /** `--client all` includes it. A newer client leaves this out, so that `all` keeps its meaning. */
  readonly inAll?: true;
  /** Its files in a project that people edit. In the folders that hold them, kit writes through no other link. */
  readonly projectFiles: readonly string[];
  /** Its files in `.claude` that git should ignore, as lines of that folder's `.gitignore`. */
  readonly gitignore?: readonly string[];
  /** How long a running client may take to notice that its settings have changed. */
  readonly reloadMs?: number;
  /** By event: the launcher's reply when kit is missing, where the usual reply will not do. */
  readonly repliesWithoutKit?: Readonly<Record<string, ReplyWithoutKit>>;
  /** Unset if kit cannot run in resident mode with it. */
  readonly resident?: ServerRegistry;
  /** A key of a handler that may change without costing the trust of the user. */
  readonly keyOutsideTrust?: string;
  /** It also runs the hooks of every other JSON file in the folder of kit's. */
  readonly readsWholeFolder?: true;
  /** Its settings files may hold comments. */
  readonly allowsComments?: true;
  /** It reads a project's entries only when it is started in the project's own folder. */
  readonly onlyInStartFolder?: true;
  /** The events that its settings can name, if it has names of its own. A {@link Handler} has kit's name all the same. */
  readonly eventNames?: readonly string[];
  /** Unset if kit cannot take over the entries that people write for it. */
  readonly importer?: Importer;
  /** Unset if its program cannot be asked about a settings file. */
  readonly program?: {
    /** Its name on PATH. */
    name: string;
    /** What it rejects in a file with this text. Nothing in the file is run. Throws if it gives no answer. */
    ask(program: ClientProgram, text: string): Promise<SettingsFault[]>;
  };

  /**
   * For a client that calls a function in its own process (see `shimSettings`): the end of its shim, a JavaScript module
   * that exports what the client loads. It may use `connect(startFolder)`, which gives `close()` and
   * `ask(event, fields)`. That takes kit's name for an event, never throws, and gives a reply as `shimReply` makes
   * it. It rewrites `fields.tool_input` in place, so that must be the client's own object.
   */
  readonly glue?: string;

  /** Reads the file that holds entries, if it is not JSON. What it gives is for `handlersIn`. */
  read?(path: string): Record<string, unknown>;
  /** The file that holds a scope's entries. The local one holds the project's too, so the two may be one file. */
  path(scope: Scope, projectDir: string): string;
  /** Where that file is copied before kit first changes it, less the ending `.kit-backup`. Default: beside it. */
  backupPath?(path: string): string;
  /** Its command must pass `isKitCommand`, which is how kit knows its own entries. */
  entry(event: string, hooks: readonly EntryHook[], target: Target): Entry;
  /** Every handler that can be made out in a parsed file, whatever else is wrong with it. */
  handlersIn(content: unknown): Handler[];
  /** The changes that leave a file with exactly these entries of kit's, by event. `backup` may not exist. Unset for a shim. */
  plan?(path: string, entries: ReadonlyMap<string, Entry>, backup: string): Change[];
  /** What the client would reject in a parsed file, as far as kit knows. */
  faults?(content: Record<string, unknown>): SettingsFault[];
  /** Why a hook cannot work on this client, and the cure. `events` are those of its events that the client has. */
  whyUnsupported?(hook: HookSpec, events: readonly string[]): string | undefined;
  /** What to tell the user about new or changed entries, if the client skips them until they are trusted. */
  trustNote?(path: string, events: readonly string[]): string;
}

/** What `kit import` needs to know about a client's hand-written entries. */
export interface Importer {
  /** It trusts a handler by its position, so removing one must not move another. */
  readonly keepsPositions?: true;
  /** A handler of a parsed file as a command hook, or else why kit cannot take it over exactly. */
  read(handler: Handler, content: unknown): ImportedCommand | string;
  /** The change that takes the handlers at these places out of a file. */
  remove(path: string, places: readonly string[]): Change[];
  /** Finds out which of a file's handlers this user lets run. Unset if the client runs every handler. */
  trustIn?(path: string, cwd: string, program?: ClientProgram): Promise<(handler: Handler) => Trust>;
}

export type Trust = "trusted" | "untrusted" | "off";

/** The keys of a command hook's file that a hand-written handler decides. */
export interface ImportedCommand {
  command: string[];
  matcher?: string;
  timeout: number;
  onFailure: "block" | "continue";
  async?: true;
  statusMessage?: string;
}

/** kit's entry for one event, as the client's settings spell it. */
export interface Entry {
  matcher?: string;
  [key: string]: unknown;
}

/** A hook that an entry serves, with this client's options and kit's defaults applied. */
export interface EntryHook extends HookSpec {
  timeout: number;
  /** The action is held when this hook fails. */
  isGuard: boolean;
}

/** What an entry is for. With no folder, a project at the root of its checkout. */
export interface Target {
  scope: Scope;
  projectDir?: string;
}

/** One handler in a settings file, whoever wrote it. */
export interface Handler {
  event: string;
  value: Record<string, unknown>;
  /** It is kit's entry. */
  ours: boolean;
  /** Where in the file, such as `hooks.PreToolUse[0].hooks[1]`. */
  place: string;
  /** As it is written, so perhaps not a string. */
  matcher: unknown;
  /** Several handlers may share one matcher. */
  matcherPlace: string;
}

/** Something wrong in a settings file, and how to put it right. */
export interface SettingsFault {
  /** Where in the file, such as `hooks.PreToolUse[0].matcher`. Empty for the file as a whole. */
  place: string;
  problem: string;
  cure: string;
  /** The client ignores the whole file because of it. */
  dropsFile?: boolean;
  /** The event, if the fault is that its hooks were written outside `hooks`. */
  strayEvent?: string;
}

/** An installed client, and the PATH to start it with. */
export interface ClientProgram {
  file: string;
  PATH: string;
}

/** How a client starts kit's resident MCP server for one checkout. */
export interface ResidentServer {
  name: string;
  command: string;
  args: string[];
}

/** Where a client keeps the MCP servers that are for one user and one checkout. */
export interface ServerRegistry {
  /** The file that has the server, if one does. */
  find(server: ResidentServer, projectDir: string): string | undefined;
  add(server: ResidentServer, projectDir: string): Change[];
  remove(server: ResidentServer, projectDir: string): Change[];
}
