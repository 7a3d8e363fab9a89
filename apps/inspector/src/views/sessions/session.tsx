import { useEffect, useMemo, useState } from "react";
import { SearchBox } from "../../components/filters.tsx";
import { Empty } from "../../components/states.tsx";
import { clientTitle } from "../../clients.ts";
import { counted, within } from "../../format.ts";
import { setParams, useRoute } from "../../router.ts";
import { ChangedFiles } from "./changed-files.tsx";
import { ContextChart } from "./context-chart.tsx";
import { DATE_TIME, laneId, searchFor, stepName, wentWrong } from "./labels.ts";
import { Lanes } from "./lanes.tsx";
import { StepDetail } from "./step-detail.tsx";
import { StepList } from "./step-list.tsx";
import type { JudgedStep, SessionData } from "./types.ts";

/** A held arrow key would otherwise fetch every step, and change the address faster than a browser allows. */
const SETTLE_MS = 80;

const FILTERS = [
  { id: "", name: "All steps", keeps: () => true },
  { id: "messages", name: "Prompts and replies", keeps: ({ kind }) => kind === "prompt" || kind === "message" },
  { id: "calls", name: "Tool calls", keeps: ({ kind }) => kind === "tool" },
  {
    id: "changes",
    name: "File changes",
    keeps: ({ files, uncertainFiles, unresolved }) => (files ?? uncertainFiles ?? unresolved) !== undefined,
  },
  { id: "verdicts", name: "With a hook verdict", keeps: ({ verdicts }) => verdicts !== undefined },
  { id: "trouble", name: "Failed or denied", keeps: wentWrong },
] satisfies { id: string; name: string; keeps: (step: JudgedStep) => boolean }[];

export function Session({ data }: { data: SessionData }) {
  const { summary, lanes, steps, problems } = data;
  const { q = "", show = "", agent, file, step: selectedId } = useRoute().params;
  const shown = useMemo(() => {
    const keeps = FILTERS.find(({ id }) => id === show)?.keeps ?? (() => true);
    const matches = searchFor(q);
    return steps.filter(
      (step) =>
        keeps(step) &&
        (!agent || laneId(lanes[step.lane]) === agent) &&
        (!file || touches(step, file)) &&
        (!q || matches(`${stepName(step)} ${step.summary}`)),
    );
  }, [steps, lanes, q, show, agent, file]);

  const selected = useMemo(
    () => (selectedId ? steps.find((step) => idOf(step, data) === selectedId) : undefined),
    [data, steps, selectedId],
  );
  const [pending, setPending] = useState<JudgedStep>();
  useEffect(() => {
    if (!pending) return undefined;
    const timer = setTimeout(() => {
      setParams({ step: idOf(pending, data) });
      setPending(undefined);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [pending, data]);
  const active = pending ?? selected;

  const showFile = (path: string) => {
    const first = steps.find((step) => touches(step, path) && (!agent || laneId(lanes[step.lane]) === agent));
    setParams(path === file ? { file: "" } : { file: path, q: "", show: "", step: first && idOf(first, data) });
  };

  return (
    <div className="stack session">
      <header>
        <h1 className="truncate">{summary.title || "Session"}</h1>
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
        <Lanes data={data} agent={agent} shown={shown} active={active} onSelect={setPending} />
        <ContextChart data={data} agent={agent} />
        <ChangedFiles data={data} agent={agent} file={file} onChoose={showFile} />
      </div>
      <div className="session-panes">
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
              {shown.length < steps.length && `${shown.length.toLocaleString()} of `}
              {counted(steps.length, "step")}
              {file && ` · ${within(summary.cwd, file)}`}
            </span>
          </div>
          {shown.length > 0 ? (
            <StepList steps={shown} data={data} active={active} onSelect={setPending} />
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

function touches({ files, uncertainFiles, unresolved }: JudgedStep, path: string): boolean {
  return [files, uncertainFiles, unresolved].some((paths) => paths?.includes(path));
}

/** Stays the same as the session grows. A subagent may hold a copy of its parent's call, so it is named too. */
function idOf({ lane, line, toolUseId, logId }: JudgedStep, { lanes }: SessionData): string {
  return `${laneId(lanes[lane])}.${toolUseId ?? (line || logId)}`;
}
