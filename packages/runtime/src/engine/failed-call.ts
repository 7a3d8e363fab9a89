import { type Payload, STOP_NOW, type Verdict } from "@kit/clients";
import { addContext, block, warn } from "./verbs.ts";

/** Has a PostToolUse hook judge a failed call, as the event that its types promise. Gives results for the failure. */
export async function judgeAsSuccess(
  failure: Payload,
  judge: (event: Payload) => Promise<Verdict>,
): Promise<unknown[]> {
  return asResults(await judge(asSuccess(failure)));
}

/** The error stands for the call's output. */
function asSuccess({ error, is_interrupt, ...event }: Payload): Payload {
  const text = typeof error === "string" ? error : "";
  const output = { stdout: "", stderr: text, interrupted: is_interrupt === true };
  const tool_response = event.tool_name?.startsWith("mcp__") ? [{ type: "text", text }] : output;
  return { ...event, hook_event_name: "PostToolUse", tool_response };
}

/** PostToolUseFailure can neither halt nor replace the output. */
function asResults({ reasons, halts, contexts, warnings, native }: Verdict): unknown[] {
  const replaced = native.updatedToolOutput ?? native.updatedMCPToolOutput;
  const lost = replaced === undefined ? [] : ["kit: a hook could not replace the output of a call that failed."];
  return [
    ...[...reasons, ...halts.map((reason) => `${reason}\n\n${STOP_NOW}`)].map((reason) => block(reason)),
    ...contexts.map((text) => addContext(text)),
    ...[...warnings, ...halts, ...lost].map((text) => warn(text)),
  ];
}
