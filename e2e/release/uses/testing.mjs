import { bashEvent, testHook } from "@kit/testing";

const { outcome, reason } = await testHook(() => ({ decision: "block", reason: "Not now" }), bashEvent("ls"));
console.log(outcome, reason);
