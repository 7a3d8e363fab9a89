import type { Run } from "../../answers.ts";
import { useApi } from "../../api.ts";
import { clientTitle } from "../../clients.ts";
import { milliseconds } from "../../format.ts";
import { Loaded } from "../../components/states.tsx";
import { Verdict } from "../../components/verdict.tsx";
import { href } from "../../router.ts";
import { explainMerge } from "./explain-merge.ts";

export function RunDetail({ id, onClose }: { id: string; onClose: () => void }) {
  const run = useApi<Run>(`activity/runs/${encodeURIComponent(id)}`);
  return (
    <aside className="card run-detail" aria-label="Run">
      <header className="page-header">
        <h2>{run.data ? `${run.data.event} ${run.data.tool ?? ""}` : "Run"}</h2>
        <button onClick={onClose}>Close</button>
      </header>
      <Loaded resource={run}>{(data) => <RunFacts run={data} />}</Loaded>
    </aside>
  );
}

function RunFacts({ run }: { run: Run }) {
  return (
    <>
      <section>
        {run.summary && <pre>{run.summary}</pre>}
        <p className="muted">
          {new Date(run.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" })}{" "}
          · {clientTitle(run.client)}
          {run.agentId && ` · subagent ${run.agentId}`}
        </p>
        {run.session && (
          <p>
            <a href={href(["sessions", run.session])}>Open the session</a> ·{" "}
            <a href={href(["activity"], { session: run.session, run: run.id })}>Show only its runs</a>
          </p>
        )}
      </section>
      {run.hooks.map((hook, index) => (
        <section key={index} aria-label={hook.name}>
          <div className="toolbar">
            <h3>{hook.name}</h3>
            <Verdict verdict={hook.verdict} />
            {hook.rewrote && hook.verdict !== "rewrite" && <Verdict verdict="rewrite" />}
            {hook.error !== undefined && <Verdict verdict="failed" />}
            <span className="number muted">
              {[hook.scope, hook.exitCode !== undefined && `exit ${hook.exitCode}`, milliseconds(hook.ms)]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </div>
          <div className="duration" aria-hidden>
            <span style={{ width: `${Math.min(100, (100 * hook.ms) / run.ms)}%` }} />
          </div>
          {hook.error === undefined ? hook.reason && <p>{hook.reason}</p> : <pre className="danger">{hook.error}</pre>}
          {hook.log && <pre>{hook.log}</pre>}
        </section>
      ))}
      <section className="merged" aria-label="Merged">
        <div className="toolbar">
          <h3>Merged</h3>
          <Verdict verdict={run.verdict} />
          <span className="number muted">{milliseconds(run.ms)} with start-up</span>
        </div>
        <p className="muted">{explainMerge(run)}</p>
        {run.reason && <p>{run.reason}</p>}
        {run.outcome && <p>The call was then {run.outcome}.</p>}
      </section>
      {run.output && (
        <section>
          <h3>Printed by the hooks</h3>
          <pre>{run.output}</pre>
        </section>
      )}
    </>
  );
}
