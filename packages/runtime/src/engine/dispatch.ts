import { eventSpec, outcomeOf, type Payload, type Verdict, verdictOf } from "@kit/clients";
import { trace } from "@kit/shared";
import { describeError, failureVerdict } from "./failure.ts";
import { forClient, type Hook, HOOK_DEFAULTS, isGuard, type VerdictListener } from "./hook.ts";
import { type HookRun, invokeAll, type InvokeOptions } from "./invoke.ts";
import { merge } from "./merge.ts";
import { isForAnotherClient, whySkipped } from "./select.ts";
import { limitBlocks } from "./stop-limit.ts";
import type { Store } from "./store.ts";
import { supervise } from "./supervise.ts";

/** Within the margin that an entry has beyond its hooks' timeouts. */
const LISTENER_SECONDS = 3;

export interface DispatchOptions extends Omit<InvokeOptions, "store" | "listeners"> {
  /** Without one, nothing is remembered between events. */
  store?: Store;
}

export interface Dispatch {
  /** Each hook that ran, in merge order, with its verdict on the final input. */
  runs: HookRun[];
  verdict: Verdict;
}

/** Selects the hooks that apply to an event, runs them and merges their verdicts. `hooks` are in install order. */
export async function dispatch(hooks: readonly Hook[], event: Payload, options: DispatchOptions): Promise<Dispatch> {
  const { client, store = new Map() } = options;
  const selected = hooks
    .filter((hook) => {
      const skipped = isForAnotherClient(hook, hooks, client) ? "another client" : whySkipped(hook, client, event);
      trace("select", () => `${hook.name}: ${skipped ? `skipped (${skipped})` : "selected"}`);
      return !skipped;
    })
    .map((hook) => forClient(hook, client))
    .sort((a, b) => (a.priority ?? HOOK_DEFAULTS.priority) - (b.priority ?? HOOK_DEFAULTS.priority));

  const listeners = new Map<Hook, VerdictListener>();
  const { runs: settled, input } = await runUntilSettled(selected, event, { ...options, store, listeners });
  const spec = eventSpec(client, event.hook_event_name);
  const runs = spec.loops ? limitBlocks(settled, event, store) : settled;
  const verdicts = runs.map((run) => run.verdict);
  const missing = spec.guard && missingSubject(event);
  if (event.why_unclear && spec.guard && selected.some((hook) => isGuard(hook, spec))) {
    const reason = `kit: the hooks cannot judge this ${event.tool_name} call, because ${event.why_unclear}.`;
    verdicts.push(verdictOf({ decision: "deny", reasons: [reason] }));
  }
  if (missing && selected.some((hook) => isGuard(hook, spec))) {
    const message = `kit: the hooks cannot judge this ${event.tool_name} call, because its input has no "${missing}". If ${client.label} has changed its format, upgrade kit.`;
    verdicts.push(failureVerdict(message, true, spec));
  }
  const verdict = { ...merge(verdicts), input };
  for (const [{ name }, listener] of listeners) {
    const task = supervise(LISTENER_SECONDS, () => listener(outcomeOf(verdict, spec)));
    await task.settled;
    if (task.failure) verdict.warnings.push(`kit: the hook "${name}" failed: ${describeError(task.failure.error)}`);
  }
  return { runs, verdict };
}

/** By tool: the field of its input that says what a call runs or changes. */
const SUBJECTS = new Map([
  ["Bash", "command"],
  ["PowerShell", "command"],
  ["apply_patch", "command"],
  ["Write", "file_path"],
  ["Edit", "file_path"],
  ["NotebookEdit", "notebook_path"],
]);

/** Without that field a guard finds nothing to object to, and the call would pass in silence. */
function missingSubject({ tool_name = "", tool_input }: Payload): string | undefined {
  const field = SUBJECTS.get(tool_name);
  return field && typeof tool_input?.[field] !== "string" ? field : undefined;
}

/** Applies one rewrite at a time, in merge order, and has the other hooks judge the new input. */
async function runUntilSettled(
  hooks: readonly Hook[],
  event: Payload,
  options: InvokeOptions,
): Promise<{ runs: HookRun[]; input?: Verdict["input"] }> {
  const latest = new Map<Hook, HookRun>();
  const rewrites = new Map<Hook, Verdict>();
  let current = event;
  let due = hooks;

  for (;;) {
    const earlier = new Map(latest);
    // Verdicts on the old input are dropped, since a hook's `files` may not match the new one.
    for (const hook of due) if (!rewrites.has(hook)) latest.delete(hook);
    for (const run of await invokeAll(due, current, options)) {
      const before = earlier.get(run.hook);
      const verdict = afterRewrite(withoutIdleRewrite(run.verdict, current), rewrites.get(run.hook));
      latest.set(run.hook, {
        ...run,
        verdict,
        ms: run.ms + (before?.ms ?? 0),
        log: [...(before?.log ?? []), ...run.log],
      });
    }
    const runs = hooks.flatMap((hook) => latest.get(hook) ?? []);
    const next = runs.find(({ hook, verdict }) => verdict.input && !rewrites.has(hook));
    if (!next) return { runs, input: current === event ? undefined : current.tool_input };

    trace("rewrite", () => `by ${next.hook.name}; the other hooks run again`);
    rewrites.set(next.hook, next.verdict);
    current = { ...event, tool_input: next.verdict.input };
    // A hook that failed is not run again: that could only cost another timeout.
    due = hooks.filter((hook) => hook !== next.hook && latest.get(hook)?.error === undefined);
  }
}

function withoutIdleRewrite(verdict: Verdict, event: Payload): Verdict {
  const idle = verdict.input && JSON.stringify(verdict.input) === JSON.stringify(event.tool_input);
  return idle ? { ...verdict, input: undefined } : verdict;
}

/** When a hook runs again after its own rewrite, its first verdict still counts and a second rewrite is ignored. */
function afterRewrite(verdict: Verdict, rewrote: Verdict | undefined): Verdict {
  if (!rewrote) return verdict;
  // An approval that comes with an ignored rewrite is for an input that will not run.
  const unapproved = (one: Verdict): Verdict =>
    one.input && one.decision === "allow" ? { ...one, decision: undefined } : one;
  const again = verdict.input ? { ...unapproved(verdict), contexts: [], warnings: [] } : verdict;
  return { ...merge([unapproved(rewrote), again]), input: rewrote.input };
}
