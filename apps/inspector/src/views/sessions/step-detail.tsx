import { useApi } from "../../api.ts";
import { CallHooks } from "../../components/call-hooks.tsx";
import { Loaded } from "../../components/states.tsx";
import { Checkpoint } from "./checkpoint.tsx";
import { Diff } from "./diff.tsx";
import { within } from "../../format.ts";
import { checkpointsAt, DATE_TIME, HIDDEN, laneName, routeOf, stepName } from "./labels.ts";
import type { JudgedStep, SessionData, StepData } from "./types.ts";

const NAMES_SHOWN = 10;

/** The whole of one step, fetched when it is chosen. */
export function StepDetail({ data, step }: { data: SessionData; step: JudgedStep }) {
  const { summary, lanes, checkpoints } = data;
  const { line, toolUseId, logId, status, time, files, uncertainFiles } = step;
  const turn = checkpoints.find(({ id, root }) => id === step.checkpoint?.id && root === step.checkpoint.root);
  const lane = lanes[step.lane];
  const address = { agentId: lane?.agentId, line, toolUseId, logId };
  const detail = useApi<StepData>(routeOf(summary, "step"), address, { version: JSON.stringify(step) });
  const version = `${data.steps.filter(({ checkpoint }) => checkpoint).length} ${JSON.stringify(checkpoints)}`;
  return (
    <div className="stack padded">
      <header className="toolbar">
        <h2>{stepName(step)}</h2>
        {status && <span className={`badge ${status === "ok" ? "success" : "danger"}`}>{status}</span>}
        <span className="muted">
          {laneName(lane)}
          {time > 0 && ` · ${DATE_TIME.format(time)}`}
        </span>
      </header>
      <Loaded resource={detail}>
        {({ text, input, diffs, call }) =>
          line === 0 && call ? (
            <>
              {call.summary && <pre>{call.summary}</pre>}
              <p className="muted">This step is from kit's log, which keeps only harmless words.</p>
              <CallHooks call={call} />
            </>
          ) : step.kind !== "tool" ? (
            <p className="said">{text}</p>
          ) : (
            <>
              {diffs.length > 0 && status !== "ok" && (
                <p className="warning">This change was asked for. The transcript does not show that it was made.</p>
              )}
              {diffs.map((diff, index) => (
                <Diff
                  key={index}
                  diff={diff}
                  made={status === "ok"}
                  cwd={summary.cwd}
                  note={diff.hidden && HIDDEN[diff.hidden]}
                />
              ))}
              <details open={diffs.length === 0} hidden={input.length === 0}>
                <summary>Input</summary>
                <dl>
                  {input.map(([name, value]) => (
                    <div key={name}>
                      <dt className="muted">{name}</dt>
                      <dd>
                        <pre>{value}</pre>
                      </dd>
                    </div>
                  ))}
                </dl>
              </details>
              {files && diffs.length === 0 && (
                <p className="muted">
                  Changed {listed(files, summary.cwd)}.{!turn && " A shell command leaves no diff in the transcript."}
                </p>
              )}
              {uncertainFiles && (
                <p className="warning">
                  This call, or something else at the same time, changed {listed(uncertainFiles, summary.cwd)}.
                </p>
              )}
              {turn && (files ?? uncertainFiles) && diffs.length === 0 && (
                <Checkpoint session={summary} checkpoint={turn} version={version} toolUseId={toolUseId} />
              )}
              <section>
                <h3>Hooks</h3>
                {call ? <CallHooks call={call} /> : <p className="muted">kit's log has no run for this call.</p>}
              </section>
              <section>
                <h3>Result</h3>
                {text ? (
                  <pre>{text}</pre>
                ) : (
                  <p className="muted">{status ? "No output." : "The transcript ends before the result."}</p>
                )}
              </section>
            </>
          )
        }
      </Loaded>
      {checkpointsAt(step, data).map((checkpoint) => (
        <Checkpoint key={checkpoint.id + checkpoint.root} session={summary} checkpoint={checkpoint} version={version} />
      ))}
    </div>
  );
}

function listed(paths: string[], cwd: string | undefined): string {
  const names = paths.slice(0, NAMES_SHOWN).map((path) => within(cwd, path));
  return (
    names.join(", ") + (paths.length > NAMES_SHOWN ? ` and ${(paths.length - NAMES_SHOWN).toLocaleString()} more` : "")
  );
}
