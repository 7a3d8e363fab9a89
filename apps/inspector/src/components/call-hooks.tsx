import type { HookRecord, LoggedCall, RunRecord } from "@kit/runtime/host";
import { Fragment } from "react";
import { milliseconds } from "../format.ts";
import { Verdict } from "./verdict.tsx";
import "./call-hooks.css";

/** What each hook said of a call, in every scope and at every event. */
export function CallHooks({ call: { runs, allowedOnce } }: { call: LoggedCall }) {
  return (
    <div className="call-hooks">
      {runs.every(({ hooks }) => hooks.length === 0) && <p className="muted">No hook ran.</p>}
      {runs.map((run, index) => (
        <Fragment key={index}>
          {run.hooks.map((hook, at) => (
            <HookPart key={at} hook={hook} run={run} />
          ))}
          {run.reason && !run.hooks.some(({ reason }) => reason) && <p>{run.reason}</p>}
        </Fragment>
      ))}
      {allowedOnce && <p>The refusal was lifted with kit allow-once.</p>}
    </div>
  );
}

function HookPart({ hook, run }: { hook: HookRecord; run: RunRecord }) {
  const facts = [run.event, hook.scope, hook.exitCode !== undefined && `exit ${hook.exitCode}`, milliseconds(hook.ms)];
  return (
    <div role="group" aria-label={hook.name}>
      <div className="toolbar">
        <strong>{hook.name}</strong>
        <Verdict verdict={hook.verdict} />
        {hook.rewrote && hook.verdict !== "rewrite" && <Verdict verdict="rewrite" />}
        {hook.error !== undefined && <Verdict verdict="failed" />}
        <span className="number muted">{facts.filter(Boolean).join(" · ")}</span>
      </div>
      <div className="duration" aria-hidden>
        <span style={{ width: `${Math.min(100, (100 * hook.ms) / run.ms)}%` }} />
      </div>
      {hook.error === undefined ? hook.reason && <p>{hook.reason}</p> : <pre className="danger">{hook.error}</pre>}
      {hook.log && <pre>{hook.log}</pre>}
    </div>
  );
}
