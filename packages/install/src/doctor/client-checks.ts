import type { Scope } from "@kit/types/config";
import type { SettingsFormat } from "../clients/settings-format.ts";
import type { Inventory } from "../inspect/inventory.ts";
import type { Handler } from "../settings.ts";
import type { Finding, Remark } from "./finding.ts";
import type { Vocabulary } from "./patterns.ts";
import type { Call, Readers } from "./readers.ts";

/** A scope, and the folder that the client is started in. */
export interface Location {
  scope: Scope;
  projectDir: string;
}

/** A file of another kind that can have hooks in it. */
export interface Embedding {
  path: string;
  kind: "agent" | "skill" | "config";
  /** Its `hooks`, if any. Throws the cure if they cannot be read. */
  read(): unknown;
}

/** A file that the client reads hooks from. */
export interface SettingsFile extends Location {
  path: string;
  /** Unset for the client's settings file, which holds kit's entries. */
  kind?: Embedding["kind"];
  settings: Record<string, unknown>;
  handlers: Handler[];
}

/** All that the doctor needs to know about a client. */
export interface ClientChecks {
  readonly format: SettingsFormat;
  readonly tools: Vocabulary;
  /** The values of an event's `match` field, if there is a fixed set. */
  values(event: string): Vocabulary | undefined;
  /** What is wrong with the matcher of a hand-written group. */
  matcher(event: string, matcher: string): Remark[];
  /** What is wrong with a hand-written handler. Each remark's place is the handler's key. */
  handler(handler: Handler, file: SettingsFile, all: readonly SettingsFile[]): Remark[];
  embeddings(location: Location, readers: Readers | undefined): Embedding[];
  /** What only all the files together show. Later ones override earlier ones. */
  overall(files: readonly SettingsFile[], inventory: Inventory): Finding[];
  /** What only the client itself can tell, when started in this folder. `known` is what the other checks found. */
  ask?(files: readonly SettingsFile[], inventory: Inventory, known: readonly Finding[]): Promise<Finding[]>;
  /** Whether the client is certain to have fired this event for a call in a transcript. */
  fires(event: "PreToolUse" | "PostToolUse", call: Call): boolean;
  /** Whether a matcher lets a tool's calls through. Unset if kit's entries have no matchers. */
  readonly accepts?: (matcher: string | undefined, tool: string) => boolean;
  /** The files that change when the user approves entries. Until then hooks do not count as installed. */
  approvals?(): string[];
  /** The ways to start the client without its hooks. */
  readonly skipsHooks: string;
}
