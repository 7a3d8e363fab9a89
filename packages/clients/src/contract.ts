import type { ClientName } from "@kit/types/config";
import type { Verdict } from "./common/wire/verdict.ts";

/** A client's payload. Only these fields are checked; the rest are passed on as they came. */
export interface Payload {
  hook_event_name: string;
  tool_name?: string;
  tool_input?: Record<string, unknown>;
  [field: string]: unknown;
}

/** What a hook can say, by the name of the function that says it. */
export type Verb = "deny" | "ask" | "block" | "halt" | "addContext" | "warn" | "preapprove" | "rewrite";

/** The JSON type that a field of a native reply must have, or the list of its values. */
export type FieldType = "string" | "boolean" | "object" | "strings" | "objects" | "any" | readonly string[];

/** What one event of one client can do. */
export interface EventSpec {
  /** The results that a hook may return. */
  readonly verbs: readonly Verb[];
  /** The event is about one tool call, which `tools` selects. */
  readonly tool?: true;
  /** The payload field that `match` is compared with. */
  readonly match?: string;
  /** A hook here is a guard unless it says otherwise. */
  readonly guard?: true;
  /** The client can ask the user, or is about to. */
  readonly asks?: true;
  /** A program's plain output is context for the model. */
  readonly readsText?: true;
  /** A block keeps the agent working, so blocks must be counted. */
  readonly loops?: true;
  /** The reply has room for a new input only beside an approval. */
  readonly rewriteNeedsApproval?: true;
  /** The client does not show a warning from here, so kit repeats it at Stop. */
  readonly hidesWarnings?: true;
  /** Reply fields that no verb reaches. */
  readonly fields?: Readonly<Record<string, FieldType>>;
}

/** The parts of a verdict that are lists of texts. */
export type TextField = "reasons" | "halts" | "contexts" | "warnings";

/** How much a client passes on whole of some texts, which `encode` joins into one field of the reply. */
export interface TextLimit {
  readonly fields: readonly TextField[];
  readonly most: number;
  readonly unit: "characters" | "bytes";
}

/** What became of a call that the user was asked about. */
export type CallOutcome = "approved" | "refused";

/** What every client's hook bundle knows of each of the others: enough to check a hook, and to tell who is calling. */
export interface Profile {
  readonly name: ClientName;
  /** Its name in messages. */
  readonly label: string;
  /** The key of a hook's options for this client alone. */
  readonly optionsKey: "claudeCode" | "codex";
  readonly events: Readonly<Record<string, EventSpec>>;
  /** Whether a payload bears its marks. */
  sent?(payload: unknown): boolean;
}

/** All that the engine knows about a client. Its folder's `wire.ts` exports it as `wire`. */
export interface Client extends Profile {
  /** By event and verb: the effect, where it is not the usual one. */
  readonly translations: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Reply fields that no verb reaches and every event accepts. */
  readonly fields: Readonly<Record<string, FieldType>>;
  /** The variable in which it names the folder that it was started in. */
  readonly projectDirVariable?: string;
  /** It runs equal entries once for each settings file that has one, so each must answer for its own project alone. */
  readonly addsUpEntries?: true;
  /** How it spells a tool's name. Names that it spells alike are one tool. */
  toolName(name: string): string;
  /** Adapts a regular expression for tool names to its spelling. */
  toolRegex?(source: string): string;
  /** What a tool would be called without the marks that the client adds to tell names apart. */
  plainNames?(name: string): string[];
  /** Whether a name with such marks stands for the tool that a hook wrote as `written`. */
  isAliasOf?(name: string, written: string): boolean;
  textLimits(event: string): readonly TextLimit[];
  /** For a client that can ask: where it writes down the result of an event's call, and how to read a line there. */
  readonly results?: {
    fileFor(event: Payload): string | undefined;
    outcomeIn(line: string, toolUseId: string): CallOutcome | undefined;
  };
  /** Checks the fields that the engine needs, and throws if one is missing. */
  decode(payload: unknown): Payload;
  /** The text of the reply. Silence is the empty string. */
  encode(event: Payload, verdict: Verdict): string;
}

const UNKNOWN_EVENT: EventSpec = { verbs: ["warn"] };

/** An event that a newer client adds is no error: it just carries no decision. */
export function eventSpec(client: Profile, event: string): EventSpec {
  return Object.hasOwn(client.events, event) ? (client.events[event] ?? UNKNOWN_EVENT) : UNKNOWN_EVENT;
}

export function canRefuse(spec: EventSpec): boolean {
  return spec.verbs.includes("deny") || spec.verbs.includes("block");
}
