// Decides whether an event needs a look at the checkout. The looking itself is in a bundle of its own.
import { appliesTo, type Client, type Payload } from "@kit/clients";
import type { Loaded } from "@kit/host";
import { forClient, type HookSource, isAfterCall, needsLooks, type Offer } from "@kit/runtime/engine";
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
  return watchers.length > 0 || isOrphan
    ? (judge, arrived) => observe({ ...given, watchers, kitDir, judge, arrived })
    : undefined;
}
