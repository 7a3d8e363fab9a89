// The hook path has this folder in a bundle of its own, which shares no module state with the engine.
import { prepareInBackground } from "@kit/checkpoints/looks";
import { type Dispatch, isAfterCall } from "@kit/runtime/engine";
import { attempt } from "@kit/shared";
import { afterTheCall } from "./after-call.ts";
import { beforeTheCall } from "./before-call.ts";
import { atTurnsEnd } from "./end-of-turn.ts";
import { checkoutOf, type Observing, preparer, watchOf } from "./watch.ts";

/** Runs an event's hooks, with the looks that it calls for. A look that fails costs only a warning. */
export function observe(observing: Observing): Promise<Dispatch> {
  const { event, judge } = observing;
  const name = event.hook_event_name;
  if (name === "PreToolUse") return beforeTheCall(observing);
  if (isAfterCall(name)) return afterTheCall(observing);
  if (name !== "SessionStart") return atTurnsEnd(observing);
  // The first call meets any fault again, and reports it.
  if (event.source !== "compact")
    attempt(() => prepareInBackground(watchOf(observing, checkoutOf(observing)), preparer(observing)));
  return judge();
}
