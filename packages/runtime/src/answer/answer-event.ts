import { type Client, detectClient, eventSpec, outcomeOf, type Payload } from "@kit/clients";
import { isRecord, messageOf, trace, whyNotJson, writeAll } from "@kit/shared";
import type { HookSpec } from "@kit/types/config";
import { type Dispatch, dispatch } from "../engine/dispatch.ts";
import { failureVerdict } from "../engine/failure.ts";
import { type Hook, isGuard } from "../engine/hook.ts";
import { replyText } from "../engine/reply.ts";
import { type Answerer, keepingQuestions } from "./approvals.ts";
import { fileStore } from "../engine/file-store.ts";
import { keepHiddenWarning, takeHiddenWarnings } from "./hidden-warnings.ts";
import { saveOverflow } from "./overflow.ts";
import { closeQuestions } from "../log/questions.ts";
import { recordOf, type RunRecord } from "../log/run-record.ts";

/** Where a process's hooks come from. */
export interface HookSource {
  /** Tells this process from others that the client starts for the same event. */
  name: string;
  /** What is known without running anything. It decides whether an unreadable event is held. */
  declared(): HookSpec[];
  /** Names this process among those that answer one event, and finds the others. Default: `name`, and none. */
  answerer?(event: Payload, client: Client): Answerer;
  /** The hooks to offer the event to, and anything to tell the user. */
  load(event: Payload, client: Client): Promise<{ hooks: Hook[]; notices?: string[] }>;
}

export interface AnswerOptions {
  /** Default: told from the payload. */
  client?: Client;
  projectDir: string;
  source: HookSource;
  /** The event that this process was registered for, if it knows. */
  event?: string;
  /** Gives the payload's text. */
  input: () => string;
  /** Takes the reply, unless that is silence. */
  send: (text: string) => void;
  /** Called before any hook's code runs. May give a function that tells what has been printed. */
  start?: () => (() => string) | undefined;
  /** The process's uptime when the event came. Default: the process was started for it. */
  began?: number;
  log?: (record: RunRecord) => void;
}

type Settled = AnswerOptions & { client: Client };

/** Decodes one event, runs its hooks, replies and logs. Gives the exit code for a process that did only this. */
export async function answerEvent(given: AnswerOptions): Promise<number> {
  let options: Settled = { ...given, client: given.client ?? detectClient(undefined) };
  let text = "";
  let event: Payload;
  try {
    text = given.input();
    const payload: unknown = JSON.parse(text);
    options = { ...given, client: given.client ?? detectClient(payload) };
    event = options.client.decode(
      options.event && isRecord(payload) ? { hook_event_name: options.event, ...payload } : payload,
    );
  } catch (error) {
    return answerUnreadable(text, error, options);
  }

  const { client, projectDir, source } = options;
  trace(
    "decode",
    () => `${event.hook_event_name} ${event.tool_name ?? ""} from ${client.label}, ${text.length} characters`,
  );
  const printed = options.start?.();
  const result = await keepingQuestions(event, client, source.answerer?.(event, client) ?? source, async () => {
    try {
      const { hooks, notices = [] } = await source.load(event, client);
      const judged = await dispatch(hooks, event, { client, projectDir, store: fileStore(source.name) });
      judged.verdict.warnings.push(...notices);
      return judged;
    } catch (error) {
      return failure(event.hook_event_name, `kit: the hooks could not be run: ${messageOf(error)}`, options);
    }
  });
  if (event.hook_event_name === "Stop") result.verdict.warnings.push(...takeHiddenWarnings(event));
  reply(event, result, options, printed);
  return 0;
}

function reply(event: Payload, result: Dispatch, options: Settled, printed?: () => string): void {
  const { client, projectDir, send, log, began = 0 } = options;
  const text = replyText(client, event, result, saveOverflow);
  const spec = eventSpec(client, event.hook_event_name);
  for (const { hook, verdict, ms, error } of result.runs) {
    trace("run", () => `${hook.name}: ${outcomeOf(verdict, spec)} in ${ms.toFixed(1)} ms${error ? ", failed" : ""}`);
  }
  trace("merge", () => outcomeOf(result.verdict, spec));
  trace("reply", () => (text ? `${text.length} characters` : "silence"));
  if (text) send(text);
  try {
    if (log) {
      const ms = (process.uptime() - began) * 1000;
      const record = recordOf(event, result, { client, projectDir, ms, output: printed?.() });
      log(record);
      // In the log's words, which hold no secret of the call.
      if (spec.hidesWarnings && result.verdict.warnings.length > 0 && record.reason)
        keepHiddenWarning(event, record.reason);
    }
    closeQuestions(event.session_id);
  } catch {
    // The verdict has been sent, and a full disk must not turn it into a failure.
  }
}

function answerUnreadable(text: string, error: unknown, options: Settled): number {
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

function failure(name: string, message: string, options: Settled): Dispatch {
  const spec = eventSpec(options.client, name);
  const hooks = options.source.declared().filter((hook) => hook.on.includes(name));
  // These blocks of Stop would not be counted, and so would never end.
  const guarded = !spec.loops && (hooks.length > 0 ? hooks : [{}]).some((hook) => isGuard(hook, spec));
  return { runs: [], verdict: failureVerdict(message, guarded, spec) };
}
