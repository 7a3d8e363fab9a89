import {
  anyText,
  flag,
  isRecord,
  type JsonObject,
  KitError,
  mustBe,
  oneOf,
  type Reader,
  readFields,
  record,
} from "@kit/shared";
import { canRefuse, type Client, type EventSpec, eventSpec, type FieldType, type Payload } from "../../contract.ts";
import { type Decision, type Verdict, verdictOf } from "./verdict.ts";

type Fields = Readonly<Record<string, FieldType>>;

const GENERAL: Fields = {
  continue: "boolean",
  stopReason: "string",
  systemMessage: "string",
  decision: ["approve", "block"],
  reason: "string",
  hookSpecificOutput: "object",
};

const PERMISSION_ANSWER: Fields = {
  // No client takes "ask" here. It is how a server's broken guard keeps the prompt.
  behavior: ["allow", "deny", "ask"],
  message: "string",
  interrupt: "boolean",
  updatedInput: "object",
};

/**
 * Reads an output in the clients' own wire format. They ignore a reply that is slightly wrong and go ahead with the
 * action, so here every key must be in its place.
 */
export function readNativeOutput(output: JsonObject, client: Client, { hook_event_name: event }: Payload): Verdict[] {
  const spec = eventSpec(client, event);
  const specificFields = specificFieldsOf(event, spec);
  const misplaced = Object.keys(output).find(
    (key) => Object.hasOwn(specificFields, key) && !Object.hasOwn(GENERAL, key),
  );
  if (misplaced)
    throw new KitError("hook", `its output has "${misplaced}" at the top level. Move it into hookSpecificOutput`);

  const general = checked(output, { ...GENERAL, ...client.fields }, `a ${event} output`);
  const specific = checked(general.hookSpecificOutput, specificFields, `hookSpecificOutput of ${event}`);
  const answer = checked(specific.decision, { ...PERMISSION_ANSWER, ...spec.fields }, "hookSpecificOutput.decision");
  if (specific.decision && !answer.behavior)
    throw new KitError("hook", 'hookSpecificOutput.decision has no "behavior"');
  if (answer.updatedInput && !spec.verbs.includes("rewrite"))
    throw new KitError("hook", `${event} cannot carry a new input on ${client.label}`);
  if (general.decision === "block" && !canRefuse(spec)) throw new KitError("hook", `${event} cannot be blocked`);

  // An approval at the top level grants something only where the client takes a permissionDecision.
  const approves = general.decision === "approve" && "permissionDecision" in specificFields;
  const given = { ...general, ...specific, ...answer };
  const nativeFields = Object.keys({ ...client.fields, ...spec.fields }).filter((field) => field in given);
  return [
    decided(general.decision === "block" ? "deny" : approves ? "allow" : undefined, general.reason),
    decided(specific.permissionDecision, specific.permissionDecisionReason),
    decided(answer.behavior, answer.message),
    verdictOf({
      input: given.updatedInput as JsonObject | undefined,
      contexts: texts(specific.additionalContext),
      warnings: texts(general.systemMessage),
      halts:
        general.continue === false || answer.interrupt ? [texts(general.stopReason ?? answer.message)[0] ?? ""] : [],
      native: Object.fromEntries(nativeFields.map((field) => [field, given[field]])),
    }),
  ];
}

/** An output without its nulls, and without the keys that this event of this client does not have. */
export function knownFields(
  output: JsonObject,
  client: Client,
  { hook_event_name: event }: Payload,
): JsonObject & { hookSpecificOutput: JsonObject } {
  const spec = eventSpec(client, event);
  const only = (values: unknown, fields: Fields): JsonObject =>
    Object.fromEntries(
      Object.entries(values ?? {}).filter(([key, value]) => value != null && Object.hasOwn(fields, key)),
    );
  const specific = only(output.hookSpecificOutput, specificFieldsOf(event, spec));
  if (isRecord(specific.decision))
    specific.decision = only(specific.decision, { ...PERMISSION_ANSWER, ...spec.fields });
  return { ...only(output, { ...GENERAL, ...client.fields }), hookSpecificOutput: specific };
}

const LISTS = new Set(["watchPaths", "updatedPermissions"]);

/** Joins the reply fields that no verb reaches, from verdicts in priority order. */
export function mergeNativeFields(verdicts: readonly Verdict[]): { native: Verdict["native"]; conflicts: string[] } {
  const native: Verdict["native"] = {};
  const conflicts: string[] = [];
  for (const [field, value] of verdicts.flatMap((verdict) => Object.entries(verdict.native))) {
    const earlier = native[field];
    // Refusing an elicitation beats accepting it, as a denial beats an approval.
    if (earlier === undefined || (field === "action" && earlier === "accept")) native[field] = value;
    else if (LISTS.has(field)) native[field] = [...new Set([earlier, value].flat())];
    else if (field !== "action" && JSON.stringify(earlier) !== JSON.stringify(value)) {
      conflicts.push(`kit: two hooks set "${field}". The one that goes first by priority was used.`);
    }
  }
  return { native, conflicts };
}

function specificFieldsOf(event: string, spec: EventSpec): Fields {
  if (event === "PermissionRequest") return { hookEventName: [event], decision: "object" };
  return {
    hookEventName: [event],
    ...(spec.verbs.includes("deny") && {
      permissionDecision: spec.tool ? ["allow", "deny", "ask", "defer"] : ["allow", "deny", "ask"],
      permissionDecisionReason: "string",
    }),
    ...(spec.verbs.includes("rewrite") && { updatedInput: "object" }),
    ...(spec.verbs.includes("addContext") && { additionalContext: "string" }),
    ...spec.fields,
  };
}

function decided(decision: unknown, reason: unknown): Verdict {
  return verdictOf({ decision: decision as Decision | undefined, reasons: texts(reason) });
}

function texts(value: unknown): string[] {
  return typeof value === "string" && value.trim() ? [value] : [];
}

/** The fields that are set. `null` counts as unset, since a client would reject it. */
function checked(values: unknown, fields: Fields, where: string): JsonObject {
  const set = Object.entries(values ?? {}).filter(([, value]) => value != null);
  const readers = Object.entries(fields).map(
    ([key, type]) => [key, typeof type === "string" ? READERS[type] : oneOf(type)] as const,
  );
  return readFields(Object.fromEntries(set), Object.fromEntries(readers), `a field of ${where}`);
}

const READERS: Record<Extract<FieldType, string>, Reader> = {
  string: anyText,
  boolean: flag,
  object: record,
  strings: /* @__PURE__ */ mustBe(
    "a list of strings",
    (value) => Array.isArray(value) && value.every((item) => typeof item === "string"),
  ),
  objects: /* @__PURE__ */ mustBe("a list of objects", (value) => Array.isArray(value) && value.every(isRecord)),
  any: (value) => value,
};
