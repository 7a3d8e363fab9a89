import type { Payload } from "@kit/clients";
import { HOOK_DEFAULTS } from "./hook.ts";
import type { HookRun } from "./invoke.ts";
import type { Store } from "./store.ts";

/** How often each hook has kept one agent from stopping since the prompt. */
interface BlockCounts {
  prompt?: string;
  byHook: Record<string, number>;
}

/** Lets the agent stop once a hook has used up its blocks for this prompt. */
export function limitBlocks(runs: readonly HookRun[], event: Payload, store: Store): HookRun[] {
  const agent = [event.session_id, event.hook_event_name, event.agent_id]
    .filter((part) => typeof part === "string")
    .join("-");
  const prompt = [event.prompt_id, event.turn_id].find((id) => typeof id === "string");
  const repeated = event.stop_hook_active === true;
  const earlier = repeated ? (store.get(agent) as BlockCounts | undefined) : undefined;
  const byHook = { ...(earlier?.prompt === prompt ? earlier?.byHook : undefined) };

  for (const run of runs.filter(keepsGoing)) byHook[keyOf(run)] = (byHook[keyOf(run)] ?? 0) + 1;
  let counted = true;
  try {
    if (Object.keys(byHook).length > 0) store.set(agent, { prompt, byHook });
    else store.delete(agent);
  } catch {
    // With nowhere to count, only the client's flag says that a block has happened: allow one.
    counted = false;
  }

  return runs.map((run) => {
    const most = run.hook.maxBlocks ?? HOOK_DEFAULTS.maxBlocks;
    if (!keepsGoing(run) || (counted ? (byHook[keyOf(run)] ?? 0) <= most : !repeated)) return run;
    const { reasons, contexts, warnings } = run.verdict;
    const times = counted && most !== 1 ? `${most} times` : "once";
    const notice = `kit: the hook "${run.hook.name}" has kept the agent going ${times}, so the agent stops now. It still says: ${[...reasons, ...contexts].join(" ")}`;
    return {
      ...run,
      verdict: { ...run.verdict, decision: undefined, reasons: [], contexts: [], warnings: [...warnings, notice] },
    };
  });
}

/** Context at Stop makes the agent carry on too. */
function keepsGoing({ verdict }: HookRun): boolean {
  return verdict.decision === "deny" || verdict.contexts.length > 0;
}

function keyOf({ hook }: HookRun): string {
  return `${hook.scope ?? ""}:${hook.name}`;
}
