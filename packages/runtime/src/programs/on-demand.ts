// The hook path has these in a bundle of their own, so that a call that needs none of them does not pay for them.
// That bundle shares no module state with the engine.
/** @public The build sends the engine here for it. */
export { judgeAsSuccess } from "../engine/failed-call.ts";
export { isUnrelatedFailure } from "./blame.ts";
export { commandAnswer } from "./command-answer.ts";
export { runImported } from "./imported-hook.ts";
export { whyNotStarted } from "./start-failure.ts";
