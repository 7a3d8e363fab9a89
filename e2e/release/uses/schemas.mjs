import { validateHookOutput } from "@kit/schemas";

console.log(validateHookOutput({ permissionDecision: "deny" }, "PreToolUse").error?.message);
