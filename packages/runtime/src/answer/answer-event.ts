import {
  appliesTo,
  type Client,
  detectClient,
  entrySeconds,
  eventSpec,
  outcomeOf,
  type Payload,
  verdictOf,
} from "@kit/clients";
import { isRecord, KitError, messageOf, trace, whyNotJson, writeAll } from "@kit/shared";
import type { HookSpec } from "@kit/types/config";
import { type Dispatch, dispatch } from "../engine/dispatch.ts";
import { failureVerdict } from "../engine/failure.ts";
import { fileStore } from "../engine/file-store.ts";
import { forClient, type Hook, HOOK_DEFAULTS, isGuard } from "../engine/hook.ts";
import type { HookRun } from "../engine/invoke.ts";
import { merge } from "../engine/merge.ts";
import { LOOK, needsLooks, type Observed } from "../engine/observed.ts";
import { replyText } from "../engine/reply.ts";
import { closeQuestions } from "../log/questions.ts";
import { recordOf, type RunRecord } from "../log/run-record.ts";
import { type Judged, unlessAllowed } from "./allow-once.ts";
import { type Answerer, keepingQuestions } from "./approvals.ts";
import type { Deadline } from "./deadline.ts";
import { carryContext } from "./dropped-context.ts";
import { isFirstNotice, keepHiddenWarning, takeHiddenWarnings } from "./hidden-warnings.ts";
import { saveOverflow } from "./overflow.ts";
import { earlierAnswer, noteAnswer } from "./repeated-event.ts";

/** Where a process's hooks come from. */
export interface HookSource {
  /** Tells this process from others that the client starts for the same event. */
  name: string;
  /** What to tell the user, and not the model, when hooks refuse a call that `kit allow-once` could let through. */
  refusalHint?: string;
  /** What is known without running anything. It decides whether an unreadable event is held. */
  declared(): HookSpec[];
  /** Names this process among those that answer one event, and finds the others. Default: `name`, and none. */
  answerer?(event: Payload, client: Client): Answerer;
  load(event: Payload, client: Client): Promise<Offer>;
}

export interface Offer {
  /** The hooks to offer the event to. */
  hooks: Hook[];
  /** What to tell the user. */
  notices?: string[];
  /** Set if the checkout must be looked at. It calls `judge`, before or after it looks. `arrived` is when the event came. */
  observe?: (judge: Judge, arrived: number) => Promise<Dispatch>;
}

/** Runs an event's hooks. `late` stands in for that event and those hooks. */
export type Judge = (observed?: Observed, late?: { event: Payload; hooks: Hook[] }) => Promise<Dispatch>;

export interface AnswerOptions {
  /** The client that the entry was written for. It is taken for the caller unless the payload shows another. */
  client?: Client;
  /** Tells this entry from others that run the same hooks. */
  entry?: string;
  projectDir: string;
  source: HookSource;
  /** The event that this process was registered for, if it knows. */
  event?: string;
  /** Gives the payload's text. */
  input: () => string;
  /** Takes the reply, before the call is logged. Empty is silence. */
  send: (text: string) => void;
  /** Called before any hook's code runs. May give a function that tells what has been printed. */
  start?: () => (() => string) | undefined;
  /** Given by a host that can end its process at a deadline. */
  setDeadline?: (deadline: Deadline) => void;
  /** The process's uptime when the event came. Default: the process was started for it. */
  began?: number;
  log?: (record: RunRecord) => void;
}

/** The options, once the caller is known. */
type Answering = AnswerOptions & { client: Client };

/** How long before the client's own timeout kit gives up. */
const DEADLINE_MARGIN_SECONDS = 5;

/** Decodes one event, runs its hooks, replies and logs. Gives the exit code for a process that did only this. */
export async function answerEvent(given: AnswerOptions): Promise<number> {
  let text = "";
  let native: unknown;
  let event: Payload;
  let options: Answering = { ...given, client: detectClient(undefined, given.client) };
  try {
    text = given.input();
    native = JSON.parse(text);
    const payload = given.event && isRecord(native) ? { hook_event_name: given.event, ...native } : native;
    options = { ...given, client: detectClient(payload, given.client) };
    event = options.client.decode(payload);
  } catch (error) {
    return answerUnreadable(text, error, options);
  }

  const { client, projectDir, source } = options;
  const name = event.hook_event_name;
  trace("decode", () => `${name} ${event.tool_name ?? ""} from ${client.label}, ${text.length} characters`);
  const answerer = source.answerer?.(event, client) ?? source;
  const entry = client.runsEntriesOf && options.entry;
  const { unguardedNotice } = client;
  const known = unguardedNotice
    ? verdictOf({ warnings: isFirstNotice(client, projectDir) ? [unguardedNotice] : [] })
    : entry && earlierAnswer(answerer.name, entry, event);
  if (known) {
    trace("select", () => `no hook runs (${unguardedNotice ? "kit does not guard it" : "another entry has answered"})`);
    reply(event, { runs: [], verdict: known }, { ...options, log: undefined });
    return 0;
  }

  const printed = options.start?.();
  const finish = (result: Dispatch): void => {
    reply(event, result, options, printed);
    try {
      if (entry) noteAnswer(answerer.name, entry, event, result.verdict);
    } catch {
      // The next entry then runs the hooks again.
    }
  };
  const onStart = keepDeadline(event, options, finish);
  const result = await keepingQuestions(event, client, answerer, async () => {
    try {
      const { hooks, notices = [], observe } = await source.load(event, client);
      const settings = { client, projectDir, store: fileStore(source.name), native, onStart };
      const judge: Judge = async (observed, late) => {
        const judged = await dispatch(late?.hooks ?? hooks, late?.event ?? event, { ...settings, observed });
        return unlessAllowed(event, judged, client, projectDir, answerer.name);
      };
      const judged = await (observe?.(judge, Date.now() - (process.uptime() - (given.began ?? 0)) * 1000) ?? judge());
      judged.verdict.warnings.push(...notices);
      return judged;
    } catch (error) {
      return failure(name, `kit: the hooks could not be run: ${messageOf(error)}`, options);
    }
  });
  if (name === "Stop") result.verdict.warnings.push(...takeHiddenWarnings(event));
  carryContext(event, result.verdict, client);
  finish(result);
  return 0;
}

/** Holds a guarded action just before a client would time the entry out and go ahead. Gives the engine's `onStart`. */
function keepDeadline(
  event: Payload,
  options: Answering,
  finish: (result: Dispatch) => void,
): ((abandon: (error: Error) => HookRun[]) => void) | undefined {
  const { client, setDeadline } = options;
  if (!setDeadline || !client.passesAfterTimeout) return undefined;
  const spec = eventSpec(client, event.hook_event_name);
  const hooks = declaredFor(event.hook_event_name, options);
  if (!isGuarded(event.hook_event_name, hooks, client)) return undefined;

  const timed = hooks.map((hook) => ({ ...hook, timeout: hook.timeout ?? HOOK_DEFAULTS.timeout }));
  const allowed = hooks.length > 0 ? entrySeconds(timed, spec) : client.passesAfterTimeout;
  const seconds = allowed - DEADLINE_MARGIN_SECONDS;
  const late = `did not finish within ${seconds} s, and ${client.label} would soon go ahead without an answer`;
  const suspects = hooks.map(({ name }) => `"${name}"`).join(" or ");
  const who = suspects ? `the hook ${suspects}` : "a hook";
  const hold = failureVerdict(`kit: ${who} failed: it crashed, or ${late}.`, true, spec);
  let abandon = (_error: Error): HookRun[] => [];
  setDeadline({
    seconds,
    // What the hooks that finished have said is not known to the timekeeper, and may be a denial.
    fallback: replyText(client, event, { runs: [], verdict: { ...hold, decision: "deny" } }),
    onExpiry() {
      const runs = abandon(new KitError("timeout", `it ${late}`));
      const said = merge(runs.map((run) => run.verdict));
      // A rewrite that the other hooks have not judged cannot be sent, and the old input must not run unasked.
      const isHeld = said.decision === "deny" || said.decision === "ask";
      finish({ runs, verdict: { ...(isHeld ? said : merge([said, hold])), input: undefined } });
    },
  });
  return (given) => void (abandon = given);
}

function reply(event: Payload, result: Judged, options: Answering, printed?: () => string): void {
  const { client, projectDir, source, send, log, began = 0 } = options;
  const spec = eventSpec(client, event.hook_event_name);
  const { call, allowedOnce, unattended } = result;
  const hint = call && !allowedOnce && !spec.hidesWarnings && source.refusalHint;
  const warnings = result.verdict.warnings.concat(hint || []);
  const text = replyText(client, event, { ...result, verdict: { ...result.verdict, warnings } }, saveOverflow);
  for (const { hook, verdict, ms, error } of result.runs) {
    trace("run", () => `${hook.name}: ${outcomeOf(verdict, spec)} in ${ms.toFixed(1)} ms${error ? ", failed" : ""}`);
  }
  trace("merge", () => outcomeOf(result.verdict, spec));
  trace("reply", () => (text ? `${text.length} characters` : "silence"));
  send(text);
  try {
    if (log) {
      const ms = (process.uptime() - began) * 1000;
      const record = recordOf(event, result, { client, projectDir, ms, output: printed?.() });
      log({ ...record, call, allowedOnce, unattended });
      // The log's text is used, because secrets have been taken out of it.
      if (spec.hidesWarnings && result.verdict.warnings.length > 0 && record.reason)
        keepHiddenWarning(event, record.reason);
    }
    closeQuestions(event.session_id);
  } catch {
    // The verdict has been sent, and a full disk must not turn it into a failure.
  }
}

function answerUnreadable(text: string, error: unknown, options: Answering): number {
  const cause = error instanceof SyntaxError ? whyNotJson(text) : messageOf(error);
  const message = `kit: no hook ran, because the event on stdin could not be read: ${cause}.`;
  const name = options.event ?? /"hook_?event_?name"\s*:\s*"(\w+)"/i.exec(text)?.[1];
  if (!name) {
    // A reply must name its event, so the exit code is all that is left to hold the action with.
    writeAll(2, `${message}\n`);
    return 2;
  }
  reply({ hook_event_name: name }, failure(name, message, options), options);
  return 0;
}

function failure(name: string, message: string, options: Answering): Dispatch {
  const guarded = isGuarded(name, declaredFor(name, options), options.client);
  return { runs: [], verdict: failureVerdict(message, guarded, eventSpec(options.client, name)) };
}

function declaredFor(name: string, { source, client }: Answering): HookSpec[] {
  const hooks = source.declared().flatMap((hook) => (appliesTo(hook.clients, client) ? forClient(hook, client) : []));
  if (hooks.some(needsLooks)) hooks.push({ ...LOOK, on: ["PreToolUse"] });
  return hooks.filter((hook) => hook.on.includes(name));
}

/** Whether to hold an event whose hooks give no answer. If none is known, that depends on the event alone. */
function isGuarded(name: string, hooks: readonly HookSpec[], client: Client): boolean {
  const spec = eventSpec(client, name);
  // Blocks of Stop that no hook made would not be counted, and so would never end.
  return !spec.loops && (hooks.length > 0 ? hooks : [{}]).some((hook) => isGuard(hook, spec));
}
