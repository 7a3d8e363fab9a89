import type { ClientName, Pattern } from "@kit/types/config";
import type { Verdict } from "./common/wire/verdict.ts";

/** An event in kit's vocabulary, which is Claude Code's plus Codex's `apply_patch`. Other fields are passed on unchecked. */
export interface Payload {
  hook_event_name: string;
  tool_name?: string;
  tool_input?: Record<string, unknown>;
  /** Set by `decode` if the input does not show all that the call would touch: why, and the cure. Guards deny it. */
  why_unclear?: string;
  [field: string]: unknown;
}

/** What to send to a client: an object, which goes as JSON, a bare text, or nothing. */
export type Reply = Record<string, unknown> | string | undefined;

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
  /** It puts a hook's question to the user at once, so no later hook's approval can answer it. */
  readonly asksAtOnce?: true;
  /** A program's plain output is context for the model. */
  readonly readsText?: true;
  /** A block keeps the agent working, so blocks must be counted. */
  readonly loops?: true;
  /** The reply has room for a new input only beside an approval. */
  readonly rewriteNeedsApproval?: true;
  /** The client does not show a warning from here, so kit repeats it at Stop. */
  readonly hidesWarnings?: true;
  /** The client ignores context from here, so kit sends it with the call's result. */
  readonly dropsContext?: true;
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

/** How a client runs an entry that someone wrote by hand, so that an imported one behaves as it did. */
export interface OwnHooks {
  /** What follows the payload on stdin. */
  readonly inputEnd?: string;
  /** They start where the session did. Default: where the agent is. */
  readonly inSessionFolder?: true;
  /** The events on which plain output is context. Default: those that have `readsText`. */
  readonly textEvents?: readonly string[];
  /** The events on which neither exit code 2 nor `"decision": "block"` refuses. */
  readonly unblockable?: readonly string[];
  /** Stdout counts only with exit code 0, and exit code 2 only with a reason on stderr. */
  readonly strictExit?: true;
  /** Any exit code but 0 refuses a guarded action. */
  readonly refusesOnError?: true;
  /** Why it discards a reply of which it knows only the part `known`. Unset: kit reads replies as any script's. */
  whyDiscarded?(reply: Record<string, unknown>, known: Record<string, unknown>, event: string): string | undefined;
}

/** What every client's hook bundle knows of each of the others: enough to check a hook, and to tell who is calling. */
export interface Profile {
  readonly name: ClientName;
  /** Its name in messages. */
  readonly label: string;
  /** The key of a hook's options for this client alone. */
  readonly optionsKey?: "claudeCode" | "codex";
  /** It also runs the entries in this other client's settings, so that client's hooks and options apply to it. */
  readonly runsEntriesOf?: ClientName;
  readonly events: Readonly<Record<string, EventSpec>>;
  /** The files that decide which hooks it runs. protect-files asks before one is changed. */
  readonly hookSettings?: {
    /** Gitignore-style patterns, from a project's folder. */
    project: readonly string[];
    /** Patterns from each folder that `userDir` gives. */
    user: readonly string[];
    userDir: () => string | string[];
    /** Its program, if that has a `plugin` command which switches plugins off. */
    program?: string;
  };
  /** The variable that moves its folder for this user. */
  readonly folderVariable?: string;
  /** Matches the name of its process, if no other program has that name. */
  readonly processName?: RegExp;
  /**
   * Whether a payload looks like one of its own. If several clients say so, the last in the list is the sender. Every
   * call of every client runs this, so use no regular expression: compiling one costs more than all the rest.
   */
  sent?(payload: Record<string, unknown>): boolean;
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
  /** The model can type into a shell that it has started, and no hook sees that input. */
  readonly shellTakesInput?: true;
  /** Some calls that ran get no event afterwards, so kit looks at the end of the turn for what they changed. */
  readonly omitsResults?: true;
  /** Its events do not say which turn they belong to, so kit counts the prompts. */
  readonly namesNoTurns?: true;
  /** Set if it lets an action through when a hook times out: the seconds that it gives a handler by default. */
  readonly passesAfterTimeout?: number;
  /** Set if kit recognises it but cannot guard it: what to tell the user, once. */
  readonly unguardedNotice?: string;
  readonly ownHooks?: OwnHooks;
  /** For a client that `asks` only when it has a screen: whether it has one at this event. It may read files. */
  isAttended?(event: Payload): boolean;
  /** How it spells a tool's name. Names that it spells alike are one tool. */
  toolName(name: string): string;
  /** Adapts a regular expression for tool names to its spelling. */
  toolRegex?(source: string): string;
  /** What a tool would be called without the marks that the client adds to tell names apart. */
  plainNames?(name: string): string[];
  /** Whether a name with such marks stands for the tool that a hook wrote as `written`. */
  isAliasOf?(name: string, written: string): boolean;
  /** What a matcher in the settings of `runsEntriesOf` needs besides `tools`, for this client to start the entry. */
  extraMatchers?(tools: Pattern, event: string): Pattern[];
  /** A patch as one Write or Edit call for each file, for hooks that do not know `apply_patch`. */
  readonly splitPatch?: (event: Payload) => Payload[];
  textLimits(event: string): readonly TextLimit[];
  /** For a client that can ask: where it writes down the result of an event's call, and how to read a line there. */
  readonly results?: {
    fileFor(event: Payload): string | undefined;
    outcomeIn(line: string, toolUseId: string): CallOutcome | undefined;
    /** For a reader that does not load the client: text in the line with a call's result, and in one that never ran. */
    marksOf(toolUseId: string): { ended: string; refused: string };
  };
  /**
   * Turns a payload into kit's vocabulary, and leaves one that is in it already as it is. What hooks must not be offered,
   * such as a prompt that is not the user's, gets an event name that no client has. Throws if it is no event.
   */
  decode(payload: unknown): Payload;
  /** The reply that has a verdict's effect. A rewritten input goes back into the client's own fields. */
  encode(event: Payload, verdict: Verdict): Reply;
}

/** Set by an entry in local settings, for a client that runs it as well as its twin in the shared settings. */
export const LOCAL_ENTRY_VARIABLE = "KIT_LOCAL_ENTRY";

/**
 * Set by an entry that no hook needs, and that is there only to send context which the client dropped. The launcher
 * then starts kit only if the file {@link CONTEXT_MARK}, in the user's folder for kit, says that some has been kept.
 */
export const CONTEXT_ONLY_VARIABLE = "KIT_CONTEXT_ONLY";
export const CONTEXT_MARK = "state/keeps-context";

/** Which of a project's entries started this process, given the client that it was written for. */
export function entryName(label: Profile): string {
  return process.env[LOCAL_ENTRY_VARIABLE] ? `${label.name} local` : label.name;
}

const UNKNOWN_EVENT: EventSpec = { verbs: ["warn"] };

/** An event that a newer client adds is no error: it just carries no decision. */
export function eventSpec(client: Profile, event: string): EventSpec {
  return Object.hasOwn(client.events, event) ? (client.events[event] ?? UNKNOWN_EVENT) : UNKNOWN_EVENT;
}

/** Whether a question at this event would reach the user. */
export function canAsk(client: Client, event: Payload): boolean {
  return eventSpec(client, event.hook_event_name).asks === true && (client.isAttended?.(event) ?? true);
}

/** Whether a hook or a config that names these clients applies to this one. No names means every client. */
export function appliesTo(names: readonly ClientName[] | undefined, { name, runsEntriesOf }: Profile): boolean {
  return names?.some((named) => named === name || named === runsEntriesOf) ?? true;
}

export function canRefuse(spec: EventSpec): boolean {
  return spec.verbs.includes("deny") || spec.verbs.includes("block");
}
