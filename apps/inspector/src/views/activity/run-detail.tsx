import type { Call } from "../../answers.ts";
import { useApi } from "../../api.ts";
import { clientTitle } from "../../clients.ts";
import { milliseconds } from "../../format.ts";
import { CallHooks } from "../../components/call-hooks.tsx";
import { Loaded } from "../../components/states.tsx";
import { Verdict } from "../../components/verdict.tsx";
import { href } from "../../router.ts";
import { explainMerge } from "./explain-merge.ts";

export function RunDetail({ id, onClose }: { id: string; onClose: () => void }) {
  const run = useApi<Call>(`activity/runs/${encodeURIComponent(id)}`, {}, { pollMs: 2000 });
  return (
    <aside className="card run-detail" aria-label="Run">
      <header className="page-header">
        <h2>{run.data ? `${run.data.event} ${run.data.tool ?? ""}` : "Run"}</h2>
        <button onClick={onClose}>Close</button>
      </header>
      <Loaded resource={run}>{(data) => <CallFacts call={data} />}</Loaded>
    </aside>
  );
}

function CallFacts({ call }: { call: Call }) {
  const printed = call.runs.flatMap(({ output }) => output ?? []).join("\n");
  return (
    <>
      <section>
        {call.summary && <pre>{call.summary}</pre>}
        <p className="muted">
          {new Date(call.time).toLocaleString(undefined, {
            dateStyle: "medium",
            timeStyle: "medium",
            hourCycle: "h23",
          })}{" "}
          · {clientTitle(call.client)}
          {call.agentId && ` · subagent ${call.agentId}`}
        </p>
        {call.session && (
          <p>
            <a href={href(["sessions", call.session])}>Open the session</a> ·{" "}
            <a href={href(["activity"], { session: call.session, run: call.id })}>Show only its calls</a>
          </p>
        )}
      </section>
      <section>
        <CallHooks call={call} />
      </section>
      <section className="merged" aria-label="Merged">
        <div className="toolbar">
          <h3>Merged</h3>
          <Verdict verdict={call.verdict} />
          <span className="number muted">{milliseconds(call.ms)} with start-up</span>
        </div>
        <p className="muted">{explainMerge(call)}</p>
        {call.outcome && <p>The call was then {call.outcome}.</p>}
      </section>
      {printed && (
        <section>
          <h3>Printed by the hooks</h3>
          <pre>{printed}</pre>
        </section>
      )}
    </>
  );
}
