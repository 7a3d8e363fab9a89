import { type Client, eventSpec, type Verdict } from "@kit/clients";

/** A verdict as a list of outputs, which the engine reads back as that same verdict. */
export function restate(verdict: Verdict, client: Client, hookEventName: string): object[] {
  const { decision, reasons, input, contexts, warnings, halts, native } = verdict;
  const specific = (fields: object): object => ({ hookSpecificOutput: { hookEventName, ...fields } });
  const entries = Object.entries(native);
  const general = Object.fromEntries(entries.filter(([field]) => field in client.fields));
  const rest = { ...Object.fromEntries(entries.filter(([field]) => !(field in general))), updatedInput: input };
  const isPermission = hookEventName === "PermissionRequest";

  function decided(reason: string): object {
    if (isPermission) return specific({ decision: { behavior: decision, message: reason, ...rest } });
    if (!eventSpec(client, hookEventName).verbs.includes("deny")) return { decision: "block", reason };
    return specific({ permissionDecision: decision, permissionDecisionReason: reason });
  }
  return [
    ...reasons.map(decided),
    general,
    isPermission ? {} : specific(rest),
    ...contexts.map((additionalContext) => specific({ additionalContext })),
    ...warnings.map((systemMessage) => ({ systemMessage })),
    ...halts.map((stopReason) => ({ continue: false, stopReason })),
  ];
}
