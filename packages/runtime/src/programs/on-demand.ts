// The hook path has these in a bundle of their own, so that a call without a command hook does not pay for them.
// That bundle shares no module state with the engine.
export { commandAnswer } from "./command-answer.ts";
export { runImported } from "./imported-hook.ts";
