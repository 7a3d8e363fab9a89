// Decides whether an event needs a look at the checkout. The looking itself is in a bundle of its own.
import { appliesTo, canAsk, type Client, type Payload } from "@kit/clients";
import type { Loaded } from "@kit/host";
import { forClient, type HookSource, isAfterCall, needsLooks, type Offer, refuses } from "@kit/runtime/engine";
import { kitDir } from "../installation.ts";
import { observe } from "./observe/index.ts";

const TURN_EVENTS = ["SessionStart", "UserPromptSubmit", "Stop"];
/** The frequent tools that write nothing. The other bundle knows the rest. */
const READERS = ["Read", "Grep", "Glob"];

export function observerFor(
  loaded: readonly Loaded[],
  given: { event: Payload; client: Client; projectDir: string; source: HookSource },
): Offer["observe"] {
  const { hook_event_name: name, tool_name: tool = "" } = given.event;
  const isCall = name === "PreToolUse" || isAfterCall(name);
  if (isCall ? READERS.includes(tool) : !TURN_EVENTS.includes(name)) return undefined;
  // A hook that does not load still counts, by what it last declared.
  const specs = loaded.flatMap(({ installed: { item }, specs: now = item.declares ?? [] }) =>
    now.flatMap((spec) =>
      appliesTo(spec.clients, given.client) ? { ...forClient(spec, given.client), options: item.options } : [],
    ),
  );
  const watchers = specs.filter(needsLooks);
  // An entry that no hook accounts for may mean that the call has removed one.
  const isOrphan = isAfterCall(name) && !specs.some(({ on }) => on.includes(name));
  if (watchers.length === 0 && !isOrphan) return undefined;
  return async (judge, arrived) => {
    // The look before a call comes after its hooks, so that it is as late as can be and a refused call costs none.
    const judged = name === "PreToolUse" ? await judge() : undefined;
    if (judged && refuses(judged.verdict.decision, () => canAsk(given.client, given.event))) return judged;
    return observe({ ...given, watchers, kitDir, judge: judged ? async () => judged : judge, arrived });
  };
}
