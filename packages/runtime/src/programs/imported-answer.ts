import { canRefuse, clientReplies, knownFields, readNativeOutput, refusalIn } from "@kit/clients";
import { attempt, fieldsOf, isRecord, KitError, messageOf, parseObject, textOf } from "@kit/shared";
import type { Hook } from "../engine/hook.ts";
import { addContext, block, warn } from "../engine/verbs.ts";
import { type Call, commandAnswer } from "./command-answer.ts";
import type { ProgramResult } from "./run-program.ts";

type Reply = Record<string, unknown>;

/** What a program's run meant to the client itself, as a hook's answer. Throws if the client saw a failure. */
export function importedAnswer(result: ProgramResult, call: Call, hook: Hook): unknown[] {
  const { options, client, payload, event } = call;
  const rules = client.ownHooks ?? {};
  const { code } = result;
  const stderr = result.stderr.trim();
  const exited = `${options.command[0]} exited with code ${code}${stderr && `: ${stderr}`}`;
  if (code !== 0 && rules.refusesOnError && event.guard) return [block(exited)];
  if (!rules.whyDiscarded) return commandAnswer(result, call);

  const stdout = code !== 0 && rules.strictExit ? "" : result.stdout.trim();
  const blocks = canRefuse(event) && !rules.unblockable?.includes(payload.hook_event_name);
  if (code === 2 && (stderr || !rules.strictExit)) {
    const reply = attempt(() => replyIn(stdout, call, blocks));
    if (!blocks) return [reply, warn(exited)];
    const refusal = reply && refusalIn(reply);
    return refusal && !refusal.asks ? [reply] : [reply, block(stderr || "No stderr output")];
  }
  if (code !== 0) {
    const reply = attempt(() => replyIn(stdout, call, blocks));
    if (reply && (hook.onFailure !== "block" || refusalIn(reply)?.asks === false)) return [reply];
    throw new KitError("hook", exited);
  }

  const reply = replyIn(stdout, call, blocks);
  const readsText = rules.textEvents?.includes(payload.hook_event_name) ?? event.readsText;
  if (!reply && readsText) return [addContext(stdout)];
  // The client said nothing of a refusal that it did not understand. Its author will want to know.
  const meant = attempt(() => clientReplies(stdout, true))?.some((one) => refusalIn(one));
  if (!meant || (reply && refusalIn(reply))) return [reply];
  const advice = "Print one JSON object in the client's form, and nothing else.";
  return [reply, warn(`kit: the hook "${hook.name}" printed a refusal that ${client.label} ignores. ${advice}`)];
}

/** What an `async` run said after its event was over. It can only inform. */
export function lateAnswer(
  { code, stdout, stderr }: ProgramResult,
  { event }: Call,
  log: (text: string) => void,
): unknown[] {
  if (code !== 0) log(`An earlier run ended with code ${code}. ${stderr}`.trimEnd());
  const { systemMessage, hookSpecificOutput } = parseObject(stdout.trim()) ?? {};
  const context = event.verbs.includes("addContext") && textOf(fieldsOf(hookSpecificOutput).additionalContext);
  // At Stop, context would keep the agent going, which an async hook cannot do.
  return [warn(textOf(systemMessage) ?? ""), context ? (event.loops ? warn : addContext)(context) : undefined];
}

/** The part of a reply that the client obeys, or nothing if the output is text. Throws if the client discards it. */
function replyIn(stdout: string, { client, payload }: Call, blocks: boolean): Reply | undefined {
  const discarded = (why: string): KitError => new KitError("hook", `${client.label} discards its reply: ${why}`);
  if (!stdout.startsWith("{")) return undefined;
  const reply = parseObject(stdout);
  // An object with other lines after it is text.
  if (!reply && /\}\s*\n[^{}]+$/.test(stdout) && !client.ownHooks?.strictExit) return undefined;
  if (!reply) throw discarded("it is not one JSON object");

  const known = knownFields(reply, client, payload);
  const isNamed = isRecord(reply.hookSpecificOutput) && known.hookSpecificOutput.hookEventName !== undefined;
  if (reply.hookSpecificOutput != null && !isNamed) throw discarded('hookSpecificOutput has no "hookEventName"');
  const why = client.ownHooks?.whyDiscarded?.(reply, known, payload.hook_event_name);
  if (why) throw discarded(why);
  if (known.decision === "block" && !blocks) delete known.decision;
  try {
    readNativeOutput(known, client, payload);
  } catch (error) {
    throw discarded(messageOf(error));
  }
  return known;
}
