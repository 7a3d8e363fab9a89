import type { HookStats } from "@kit/inspector";
import { hookPicker, type LoggedCall, type LogQuery, matcherOf, verdictsOfHook } from "@kit/runtime/host";

const PLOTTED_RUNS = 100;

/** What each of a project's hooks did in these calls. Each count comes from the query that its link opens. */
export function hookStats(calls: readonly LoggedCall[], project: string): HookStats[] {
  const hooks = calls.flatMap(({ runs }) => runs.flatMap((run) => run.hooks));
  const distinct = new Map(hooks.map(({ name, scope }) => [`${scope} ${name}`, { name, scope }]));
  return [...distinct.values()].flatMap(({ name, scope }) => {
    const query = { project, hook: name, scope };
    const own = matching(calls, query);
    if (own.length === 0) return [];
    const hooksIn = hookPicker(query);
    const runs = own
      .flatMap((call) => call.runs)
      .flatMap((run) => hooksIn(run).map((hook) => ({ hook, time: run.time })));
    const verdicts = [...new Set(runs.flatMap(({ hook }) => verdictsOfHook(hook)))];
    const times = Float64Array.from(runs, ({ hook }) => hook.ms).sort();
    const percentile = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? 0;
    return {
      name,
      scope,
      calls: own.length,
      verdicts: verdicts
        .map((verdict): [string, number] => [verdict, matching(own, { ...query, verdict }).length])
        .sort((a, b) => b[1] - a[1]),
      medianMs: percentile(0.5),
      p95Ms: percentile(0.95),
      latest: runs
        .slice(-PLOTTED_RUNS)
        .map(({ hook, time }) => ({ time, ms: hook.ms, verdict: verdictsOfHook(hook)[0] ?? hook.verdict })),
    };
  });
}

export function matching<Call extends LoggedCall>(calls: readonly Call[], query: LogQuery): Call[] {
  const matches = matcherOf(query);
  return calls.filter(({ runs }) => matches(runs));
}
