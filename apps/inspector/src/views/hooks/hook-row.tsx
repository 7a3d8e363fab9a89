import type { HookStats, ShownHook } from "../../answers.ts";
import { clientTitle } from "../../clients.ts";
import { counted, milliseconds } from "../../format.ts";
import { toneOf } from "../../components/verdict.tsx";
import { href } from "../../router.ts";
import { LatencyPlot } from "./latency-plot.tsx";

/** `stats` is unset until they are known. */
export function HookRow({ hook, stats }: { hook: ShownHook; stats?: HookStats | "none" }) {
  const matchers = [hook.tools, hook.match, hook.files]
    .filter((pattern) => pattern !== undefined)
    .map((pattern) => (Array.isArray(pattern) ? pattern.join(", ") : `/${pattern.regex}/${pattern.flags ?? ""}`));
  return (
    <article className="hook" aria-label={hook.name}>
      <div className="hook-facts">
        <div className="toolbar">
          <h3 className={hook.enabled ? undefined : "muted"}>{hook.name}</h3>
          {!hook.enabled && <span className="badge warning">disabled</span>}
          {hook.runsOn.map((client) => (
            <span key={client} className="badge">
              {clientTitle(client)}
            </span>
          ))}
        </div>
        {hook.description && <p>{hook.description}</p>}
        <p className="mono">{[hook.on.join(", "), ...matchers].join(" · ")}</p>
        <p className="muted small">
          {hook.command?.join(" ") ?? hook.file ?? `template ${hook.template}`} · priority {hook.priority} · timeout{" "}
          {hook.timeout} s
        </p>
        {hook.error && <pre className="danger">Does not load: {hook.error}</pre>}
      </div>
      {stats === "none" && <p className="muted">No runs yet</p>}
      {typeof stats === "object" && (
        <>
          <VerdictCounts stats={stats} />
          <div>
            <p className="muted small number">
              median {milliseconds(stats.medianMs)} · 95th percentile {milliseconds(stats.p95Ms)}
            </p>
            <LatencyPlot stats={stats} />
          </div>
        </>
      )}
    </article>
  );
}

function VerdictCounts({ stats: { name, scope, calls, verdicts } }: { stats: HookStats }) {
  return (
    <div className="verdict-counts">
      <a href={href(["activity"], { hook: name, scope })}>{counted(calls, "call")}</a>
      <div className="shares" aria-hidden>
        {verdicts.map(([verdict, count]) => (
          <span key={verdict} className={toneOf(verdict)} style={{ flexGrow: count }} />
        ))}
      </div>
      <div className="toolbar">
        {verdicts.map(([verdict, count]) => (
          <a
            key={verdict}
            className={`badge ${toneOf(verdict)}`}
            href={href(["activity"], { hook: name, scope, verdict })}
          >
            {count.toLocaleString()} {verdict}
          </a>
        ))}
      </div>
    </div>
  );
}
