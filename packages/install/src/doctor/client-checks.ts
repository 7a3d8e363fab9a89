import type { Scope } from "@kit/types/config";
import type { SettingsFormat } from "../clients/settings-format.ts";
import type { Handler } from "../settings.ts";
import type { Finding, Remark } from "./finding.ts";
import type { Vocabulary } from "./patterns.ts";

/** A settings file that the client reads. */
export interface SettingsFile {
  path: string;
  scope: Scope;
  projectDir: string;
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
  handler(handler: Handler, file: SettingsFile): Remark[];
  /** What only all the files together show. Later ones override earlier ones. */
  overall(files: readonly SettingsFile[]): Finding[];
  /** What only the client itself can tell, when started in `cwd`. `known` is what the other checks found. */
  ask?(files: readonly SettingsFile[], cwd: string, known: readonly Finding[]): Promise<Finding[]>;
}
