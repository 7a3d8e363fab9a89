import { fieldsOf } from "@kit/shared";
import type { OwnHooks } from "../../contract.ts";

const NEVER_NULL =
  /^(?:continue|stopReason|systemMessage|suppressOutput|decision|reason|hookSpecificOutput|permissionDecision(?:Reason)?|updatedInput|additionalContext)$/;

export const ownHooks: OwnHooks = {
  inputEnd: "\n",
  textEvents: ["SessionStart", "UserPromptSubmit", "UserPromptExpansion"],
  unblockable: ["PermissionRequest"],
  whyDiscarded(reply) {
    const fields = Object.entries({ ...reply, ...fieldsOf(reply.hookSpecificOutput) });
    const unset = fields.find(([key, value]) => value === null && NEVER_NULL.test(key));
    return unset && `"${unset[0]}" is null`;
  },
};
