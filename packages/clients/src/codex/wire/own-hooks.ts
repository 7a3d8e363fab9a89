import { fieldsOf } from "@kit/shared";
import type { OwnHooks } from "../../contract.ts";

export const ownHooks: OwnHooks = {
  inSessionFolder: true,
  strictExit: true,
  whyDiscarded(reply, known, event) {
    const [all, own] = [reply, known].map((one) => ({ ...one, ...fieldsOf(one.hookSpecificOutput) }));
    const { decision, reason, permissionDecision: verdict, permissionDecisionReason, updatedInput } = fieldsOf(own);
    const unknown = Object.entries(fieldsOf(all)).find(([key, value]) => value !== null && !(key in fieldsOf(own)));
    if (unknown) return `"${unknown[0]}" is not known there`;
    if ((decision === "block" && !reason) || (verdict === "deny" && !permissionDecisionReason))
      return "it has no reason";
    if (event !== "PreToolUse" && event !== "PermissionRequest") return undefined;
    const isRewrite = verdict === "allow" && updatedInput;
    const isOdd = known.continue === false || known.suppressOutput || known.decision === "approve";
    return isOdd || (!isRewrite && (updatedInput || (verdict ?? "deny") !== "deny"))
      ? "it holds an answer that this event does not take"
      : undefined;
  },
};
