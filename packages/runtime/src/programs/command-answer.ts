import {
  canRefuse,
  type Client,
  clientReplies,
  type EventSpec,
  knownFields,
  type Payload,
  readNativeOutput,
  refusalIn,
} from "@kit/clients";
import { anyText, isRecord, KitError, messageOf, mustBe, parseObject, show, withoutBom } from "@kit/shared";
import { addContext, ask, block, halt, warn } from "../engine/verbs.ts";
import type { CommandOptions, ExitMeaning } from "./command-file.ts";
import type { ProgramResult } from "./run-program.ts";

/** Clients move a longer text to a file, or cut it. */
const MAX_OUTPUT = 6000;
const USUAL: Record<string, ExitMeaning> = { 0: "success", 2: "blocking-error" };

/** One run of a command hook: its options, and the event that it answers. */
export interface Call {
  options: CommandOptions;
  client: Client;
  payload: Payload;
  event: EventSpec;
}

/** What a program's run means, as a hook's answer. Throws if the hook has failed. */
export function commandAnswer({ code, stdout, stderr }: ProgramResult, call: Call): unknown[] {
  const { options, event } = call;
  const map = options.exitCodeMap ?? {};
  const meaning = map[code] ?? USUAL[code] ?? map.default;
  const printed = brief([stderr.trim(), stdout.trim()].filter(Boolean).join("\n"));
  if (!meaning)
    throw new KitError("hook", `${options.command[0]} exited with code ${code}${printed && `: ${printed}`}`);

  const structured = options.outputFormat === "structured";
  if (meaning === "success") {
    if (structured) return structuredAnswer(stdout, call);
    const replies = options.outputFormat ? [] : clientReplies(stdout, canRefuse(event));
    if (replies.length > 0) return replies.flatMap((reply) => scriptAnswer(reply, call));
    return event.readsText ? [addContext(stdout.trim())] : [];
  }
  const details = structured && stdout.trimStart().startsWith("{") ? reportOf(parse(stdout)) : [printed];
  const said = details.some(Boolean) || options.message ? details : [`${options.command[0]} exited with code ${code}.`];
  return objection(meaning === "blocking-error", said, call);
}

/** A reply that was written for a client. What this event has no use for is left out, as Claude Code leaves it. */
function scriptAnswer(reply: Record<string, unknown>, call: Call): unknown[] {
  const { options, client, payload, event } = call;
  const { decision, reason, hookSpecificOutput, ...general } = knownFields(reply, client, payload);
  const { hookEventName = payload.hook_event_name, ...specific } = hookSpecificOutput;
  const refusal = refusalIn(reply);
  if (!refusal && hookEventName === payload.hook_event_name)
    return [{ ...general, ...(decision === "approve" && { decision, reason }), hookSpecificOutput: specific }];

  // Drop an approval that comes together with a refusal, or that names another event.
  const rest = { ...general, hookSpecificOutput: { ...specific, permissionDecision: null, decision: null } };
  if (!refusal) return [rest];
  const said = [refusal.reason ?? `${options.command[0]} gave no reason.`];
  const answer = [
    ...(refusal.asks ? [ask(objectionText(said, options))] : objection(true, said, call)),
    ...(refusal.interrupts && event.verbs.includes("halt") ? [halt(refusal.reason ?? "")] : []),
  ];
  try {
    readNativeOutput(rest, client, payload);
    return [...answer, rest];
  } catch (error) {
    // Keep the refusal although the reply is malformed. Reported as a failure, it would become only a question or a
    // warning.
    return [...answer, warn(`kit: only the refusal of ${options.command[0]} was used: ${messageOf(error)}`)];
  }
}

function structuredAnswer(stdout: string, call: Call): unknown[] {
  if (stdout.trim() === "") return [];
  const output = parse(stdout);
  const { message: _message, diagnostics: _diagnostics, ...native } = output;
  const report = reportOf(output);
  if (native.decision === "block") return [{ ...native, decision: undefined }, ...objection(true, report, call)];
  const remarks = reportOf({ ...output, reason: undefined });
  return [native, ...(remarks.length > 0 ? objection(false, remarks, call) : [])];
}

function objectionText(details: readonly string[], { message, fixInstructions }: CommandOptions): string {
  return [message, ...details, fixInstructions].filter(Boolean).join("\n");
}

function objection(blocks: boolean, details: readonly string[], { options, event }: Call): unknown[] {
  const text = objectionText(details, options);
  if (blocks && canRefuse(event)) return [block(text)];
  // After a tool call the model can act on it. Elsewhere context would read as the user's words, or keep the agent going.
  return event.tool && event.verbs.includes("addContext") ? [warn(text), addContext(text)] : [warn(text)];
}

function parse(stdout: string): Record<string, unknown> {
  const output = parseObject(withoutBom(stdout));
  if (output) return output;
  throw new KitError(
    "hook",
    `its stdout must be one JSON object, not ${show(stdout.trim())}. Print anything else to stderr`,
  );
}

/** The reason, the message and a line for each diagnostic. */
function reportOf({ reason, message, diagnostics }: Record<string, unknown>): string[] {
  const lines = mustBe<unknown[]>("a list", Array.isArray)(diagnostics ?? [], "diagnostics").map(describeDiagnostic);
  const texts = [anyText(reason ?? "", "reason"), anyText(message ?? "", "message"), lines.join("\n")];
  return texts.filter(Boolean).map((text) => brief(text));
}

function describeDiagnostic(diagnostic: unknown, index: number): string {
  if (!isRecord(diagnostic) || typeof diagnostic.message !== "string") {
    throw new KitError(
      "hook",
      `diagnostics[${index}] in its output must be an object with a "message", not ${show(diagnostic)}`,
    );
  }
  const { file, line, column, severity, message } = diagnostic;
  const given = (parts: unknown[]): unknown[] =>
    parts.filter((part) => typeof part === "number" || (typeof part === "string" && part));
  return given([given([file, line, column]).join(":"), severity, message]).join(": ");
}

function brief(text: string): string {
  const plain = process.getBuiltinModule("node:util").stripVTControlCharacters(text.slice(0, MAX_OUTPUT));
  return text.length > MAX_OUTPUT ? `${plain}\n… (${text.length - MAX_OUTPUT} more characters)` : plain;
}
