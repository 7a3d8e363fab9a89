import type { Scope } from "@kit/types/config";
import type { ClientProgram, Handler, Settings } from "../settings/contract.ts";
import type { Finding, Remark } from "./finding.ts";
import type { Vocabulary } from "./patterns.ts";

/** What `kit doctor` knows about a client, beyond its settings. Its folder's `doctor.ts` exports it as `doctor`. */
export interface Doctor {
  readonly settings: Settings;
  /** The names that a hook's `tools` can select. */
  readonly tools: Vocabulary;
  /** How to tell from a transcript that a call went past kit. Unset if that cannot be told. */
  readonly calls?: CallChecks;
  /** The values of an event's `match` field, if there is a fixed set. */
  matchValues?(event: string): Vocabulary | undefined;
  /** The files that it reads hooks from, other than the one with kit's entries. */
  otherFiles?(location: Location, context: DoctorContext): OtherFile[];
  /** What is wrong with a hand-written matcher. */
  checkMatcher?(event: string, matcher: string): Remark[];
  /** What is wrong with a hand-written handler. Each remark's place is a key of the handler. */
  checkHandler?(handler: Handler, file: SettingsFile, all: readonly SettingsFile[]): Remark[];
  /** What only all the files together show, such as trust. Later files override earlier ones. `known` is found so far. */
  checkFiles?(
    files: readonly SettingsFile[],
    context: DoctorContext,
    known: readonly Finding[],
  ): Finding[] | Promise<Finding[]>;
  /** What it costs that local settings lack their copy of the project's entries. `isFreshClone`: they never had one. */
  checkLocalCopy?(projectDir: string, isFreshClone: boolean): Remark[];
}

export interface CallChecks {
  /** The ways to start the client without its hooks. */
  readonly waysToSkipHooks: string;
  /** Whether the client is certain to have fired this event for a call. */
  fires(event: "PreToolUse" | "PostToolUse", call: Call): boolean;
  /** Whether a matcher lets a tool's calls through. Unset if kit's entries have no matchers. */
  accepts?(matcher: string | undefined, tool: string): boolean;
  /** The files that change when the user trusts entries. Until then hooks do not count as installed. */
  trustFiles?(): string[];
}

export interface DoctorContext {
  cwd: string;
  projectDir: string;
  /** The installed client, if its settings name a program and that is on PATH. */
  program?: ClientProgram;
  /** Unset without `@kit/cli`, which brings the parser. */
  parseYaml?: (text: string) => unknown;
}

/** A scope, and the folder that the client is started in. */
export interface Location {
  scope: Scope;
  projectDir: string;
}

export interface OtherFile {
  path: string;
  kind: "agent" | "skill" | "config";
  /** Its `hooks`, if any. If they cannot be read, it throws an error that says how to mend them. */
  read(): unknown;
}

/** A file that the client reads hooks from. */
export interface SettingsFile extends Location {
  path: string;
  /** Unset for the file that holds kit's entries. */
  kind?: OtherFile["kind"];
  content: Record<string, unknown>;
  handlers: Handler[];
}

/** A tool call in a transcript. */
export interface Call {
  tool_use_id: string;
  tool_name: string;
  result:
    | { status: string; timestamp: string | undefined; exitCode?: number | undefined; response?: unknown }
    | undefined;
}
