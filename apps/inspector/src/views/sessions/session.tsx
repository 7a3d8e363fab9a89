import { type MouseEvent, useEffect, useMemo, useState } from "react";
import { SearchBox } from "../../components/filters.tsx";
import { Empty, ErrorState } from "../../components/states.tsx";
import { clientTitle } from "../../clients.ts";
import { counted, within } from "../../format.ts";
import { setParams, useRoute } from "../../router.ts";
import { ChangedFiles } from "./changed-files.tsx";
import { ContextChart } from "./context-chart.tsx";
import { DATE_TIME, idOf, laneId } from "./labels.ts";
import { Lanes } from "./lanes.tsx";
import { StepDetail } from "./step-detail.tsx";
import { StepList } from "./step-list.tsx";
import type { JudgedStep, SessionData } from "./types.ts";
import { FILTERS, touches, useShown } from "./use-shown.ts";

/** A held arrow key would otherwise fetch every step, and change the address faster than a browser allows. */
const SETTLE_MS = 80;

export function Session({ data }: { data: SessionData }) {
  const { summary, lanes, steps, problems } = data;
  const { q = "", show = "", agent, file, step: selectedId } = useRoute().params;
  const { shown, search } = useShown(data);

  const [pendingId, setPendingId] = useState<string>();
  const choose = (step: JudgedStep) => setPendingId(idOf(step, data));
  useEffect(() => {
    if (!pendingId) return undefined;
    const timer = setTimeout(() => {
      setParams({ step: pendingId });
      setPendingId(undefined);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [pendingId]);
  const byId = useMemo(() => new Map(data.steps.map((step) => [idOf(step, data), step])), [data]);
  const selected = byId.get(selectedId ?? "");
  const active = byId.get(pendingId ?? "") ?? selected;

  const showFile = (path: string) => {
    const first = steps.find((step) => touches(step, path) && (!agent || laneId(lanes[step.lane]) === agent));
    setParams(path === file ? { file: "" } : { file: path, q: "", show: "", step: first && idOf(first, data) });
  };

  return (
    <div className="stack session">
      <header>
        <h1 className="truncate" title={summary.title}>
          {summary.title || "Session"}
        </h1>
        <p className="toolbar muted">
          <span className="badge">{clientTitle(summary.client)}</span>
          {[DATE_TIME.format(steps[0]?.time || new Date(summary.modified)), summary.cwd, summary.sessionId]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </header>
      {problems[0] && (
        <p className="card padded warning" role="status">
          {counted(problems.length, "line")} could not be read. The first is {problems[0].path.split(/[\\/]/).at(-1)}:
          {problems[0].line}: {problems[0].message}.
        </p>
      )}
      <div className="session-overview">
        <Lanes data={data} agent={agent} shown={shown} active={active} onSelect={choose} />
        <ContextChart data={data} agent={agent} />
        <ChangedFiles data={data} agent={agent} file={file} onChoose={showFile} />
      </div>
      <div className="session-panes" onClick={revealPanes}>
        <section className="card" aria-label="Timeline">
          <div className="toolbar">
            <SearchBox label="Search steps" />
            <select aria-label="Show" value={show} onChange={(event) => setParams({ show: event.target.value })}>
              {FILTERS.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
            {(q || show || agent || file) && (
              <button onClick={() => setParams({ q: "", show: "", agent: "", file: "" })}>Clear filters</button>
            )}
            <span className="muted truncate" role="status">
              {search.loading ? "Searching " : shown.length < steps.length && `${shown.length.toLocaleString()} of `}
              {counted(steps.length, "step")}
              {file && ` · ${within(summary.cwd, file)}`}
            </span>
          </div>
          {search.error ? (
            <ErrorState error={search.error} retry={search.reload} />
          ) : shown.length > 0 ? (
            <StepList
              steps={shown}
              data={data}
              active={active}
              busy={search.loading}
              place={[pendingId ?? selectedId, q, search.loading, show, agent, file].join("\n")}
              onSelect={choose}
            />
          ) : (
            <Empty title="No steps to show">
              {steps.length > 0 ? "None matches the filters." : "Nothing has been said in this session yet."}
            </Empty>
          )}
        </section>
        <section key={selectedId} className="card step-detail" aria-label="Details" tabIndex={0}>
          {selected ? (
            <StepDetail data={data} step={selected} />
          ) : (
            <Empty title="Choose a step">
              Click one, or move with <code>↑</code> and <code>↓</code>, to see its result, diff and hook verdicts.
            </Empty>
          )}
        </section>
      </div>
    </div>
  );
}

/** In a narrow window the details are below the steps, where a click would seem to do nothing. */
function revealPanes({ target, currentTarget }: MouseEvent): void {
  if ((target as Element).closest(".step")) currentTarget.scrollIntoView({ block: "nearest" });
}
