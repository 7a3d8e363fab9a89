/** @type {import("@kit/types").PreToolUseHookOutput} */
const reply = { decision: "block", reason: "typed" };
console.log(reply.reason);
