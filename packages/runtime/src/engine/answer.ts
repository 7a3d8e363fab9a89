import {
  canRefuse,
  type Client,
  type EventSpec,
  eventSpec,
  type Payload,
  readNativeOutput,
  type Verb,
  type Verdict,
  verdictOf,
} from "@kit/clients";
import { isRecord, KitError, show } from "@kit/shared";
import { merge } from "./merge.ts";

/** Turns what a hook returned into a verdict. Throws on anything that the client would not obey. */
export function readAnswer(answer: unknown, hookName: string, client: Client, event: Payload): Verdict {
  if (answer == null) return verdictOf();
  const spec = eventSpec(client, event.hook_event_name);
  const parts: Verdict[] = [];
  let current = event;
  for (const item of [answer].flat()) {
    if (item == null) continue;
    if (!isPlainObject(item)) {
      throw new KitError("hook", `it returned ${show(item)}. Return nothing, or a result such as deny("reason")`);
    }
    const part =
      "verb" in item ? readResult(item, spec, client, current) : merge(readNativeOutput(item, client, current));
    if (part.input) current = { ...event, tool_input: part.input };
    parts.push(part);
  }
  const verdict = merge(parts);
  // A value that is not JSON must fail this hook now, and not the whole reply later.
  if (verdict.input) verdict.input = asJson(verdict.input);
  verdict.native = asJson(verdict.native);
  return completed(verdict, hookName, spec);
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.prototype.toString.call(value) === "[object Object]";
}

function asJson(value: Record<string, unknown>): Record<string, unknown> {
  return JSON.parse(JSON.stringify(value)) as Record<string, unknown>;
}

function readResult(result: Record<string, unknown>, spec: EventSpec, client: Client, event: Payload): Verdict {
  const verb = result.verb as Verb;
  // Plain JavaScript has no compiler to tell deny from block, and the intent is the same.
  const carried = verb === "deny" || verb === "block" ? canRefuse(spec) : spec.verbs.includes(verb);
  if (!carried) {
    const others = spec.verbs.map((other) => `${other}()`).join(", ") || "a native output";
    throw new KitError("hook", `${event.hook_event_name} cannot carry ${verb}() on ${client.label}. Use ${others}`);
  }

  const text = (field: "reason" | "text"): string[] => {
    const value = result[field] ?? "";
    if (typeof value !== "string") throw new KitError("hook", `${verb}() takes a string, not ${show(value)}`);
    return value.trim() ? [value] : [];
  };
  switch (verb) {
    case "deny":
    case "block":
      return verdictOf({ decision: "deny", reasons: text("reason") });
    case "ask":
      return verdictOf({ decision: "ask", reasons: text("reason") });
    case "preapprove":
      return verdictOf({ decision: "allow" });
    case "halt":
      return verdictOf({ halts: [text("reason")[0] ?? ""] });
    case "addContext":
      return verdictOf({ contexts: text("text") });
    case "warn":
      return verdictOf({ warnings: text("text") });
    case "rewrite":
      if (!isRecord(result.fields)) throw new KitError("hook", `rewrite() takes an object, not ${show(result.fields)}`);
      return verdictOf({ input: { ...event.tool_input, ...result.fields } });
  }
}

/** Adds what clients need: a reason for every decision, and with a halt a denial, or the tool would still run. */
function completed(verdict: Verdict, hookName: string, spec: EventSpec): Verdict {
  const halts = verdict.halts.map((reason) => reason || `Halted by the hook "${hookName}".`);
  if (halts.length > 0 && spec.verbs.includes("deny")) {
    return merge([verdictOf({ decision: "deny", reasons: halts }), { ...verdict, halts }]);
  }
  if (spec.rewriteNeedsApproval && verdict.input && !verdict.decision) {
    throw new KitError("hook", "this event carries rewrite() only together with preapprove()");
  }
  const reasons =
    verdict.decision && verdict.reasons.length === 0 ? [`Decided by the hook "${hookName}".`] : verdict.reasons;
  return { ...verdict, halts, reasons };
}
