import type { HookCall, HookStats, Run } from "@kit/inspector";
import type { Scope } from "@kit/types/config";

const PLOTTED_CALLS = 100;

/** What each hook did in these runs, which are given newest first. */
export function hookStats(runs: readonly Run[]): HookStats[] {
  const byHook = new Map<string, { name: string; scope?: Scope; calls: HookCall[] }>();
  for (const { time, hooks } of runs) {
    for (const { name, scope, ms, verdict, error } of hooks) {
      const key = `${scope} ${name}`;
      const hook = byHook.get(key) ?? { name, scope, calls: [] };
      byHook.set(key, hook);
      hook.calls.push({ time, ms, verdict: error === undefined ? verdict : "failed" });
    }
  }
  return [...byHook.values()].map(({ calls, ...hook }) => {
    const counts = new Map<string, number>();
    for (const { verdict } of calls) counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
    const times = Float64Array.from(calls, ({ ms }) => ms).sort();
    const percentile = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? 0;
    return {
      ...hook,
      calls: calls.length,
      verdicts: [...counts].sort((a, b) => b[1] - a[1]),
      medianMs: percentile(0.5),
      p95Ms: percentile(0.95),
      latest: calls.slice(0, PLOTTED_CALLS).reverse(),
    };
  });
}
