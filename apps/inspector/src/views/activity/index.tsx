import { useEffect, useState } from "react";
import type { Feed } from "../../answers.ts";
import { useApi } from "../../api.ts";
import { clientTitle } from "../../clients.ts";
import { useTrouble } from "../../connection.ts";
import { counted } from "../../format.ts";
import { SearchBox } from "../../components/filters.tsx";
import { Empty, Loaded } from "../../components/states.tsx";
import { href, setParams, useRoute } from "../../router.ts";
import { RunDetail } from "./run-detail.tsx";
import { RunTable } from "./run-table.tsx";
import "./activity.css";

const POLL_MS = 1000;
const PAGE = 100;
const CHOICES = { hook: "Hook", event: "Event", verdict: "Verdict", client: "Client" } as const;

export function ActivityView() {
  const { run, limit, ...filters } = useRoute().params;
  const [live, setLive] = useState(true);
  const feed = useApi<Feed>("activity", { ...filters, limit }, { pollMs: live ? POLL_MS : undefined });
  const trouble = useTrouble();
  // On the window, since a run that a link opened has no focus.
  useEffect(() => {
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, []);

  return (
    <div className="stack">
      <div className="page-header">
        <div>
          <h1>Activity</h1>
          <p className="muted">Each call or other event that kit answered in this project, newest first.</p>
        </div>
        <div className="toolbar">
          {live && !trouble && feed.data && <span className="badge success">● Live</span>}
          <button onClick={() => setLive(!live)}>{live ? "Pause" : "Resume"}</button>
        </div>
      </div>
      <div className="toolbar" role="search">
        <SearchBox className="run-search" label="Search runs" placeholder="Search commands, files and reasons" />
        {(Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((name) => (
          <select
            key={name}
            aria-label={CHOICES[name]}
            value={filters[name] ?? ""}
            onChange={(event) => setParams({ [name]: event.target.value })}
          >
            <option value="">All {name}s</option>
            {[...new Set([...(feed.data?.choices[name] ?? []), filters[name] ?? ""])].filter(Boolean).map((value) => (
              <option key={value} value={value}>
                {name === "client" ? clientTitle(value) : value}
              </option>
            ))}
          </select>
        ))}
        {filters.scope && <span className="badge">{filters.scope} scope</span>}
        {filters.session && <span className="badge">session {filters.session.slice(0, 8)}</span>}
        {Object.keys(filters).length > 0 && <a href={href(["activity"], { run })}>Clear filters</a>}
      </div>
      <div className={run ? "activity with-detail" : "activity"}>
        <div className="card">
          <Loaded resource={feed}>
            {(data) =>
              data.total === 0 ? (
                <Empty title="No hook has run here yet">
                  Runs appear as soon as an agent sets off an installed hook. If one should have, see what the doctor
                  says under <a href={href(["hooks"])}>Hooks</a>.
                </Empty>
              ) : data.matching === 0 ? (
                <Empty title="No run matches">The filters hide the latest {counted(data.total, "call")}.</Empty>
              ) : (
                <>
                  <RunTable feed={data} selected={run} />
                  <footer className="feed-footer muted">
                    {data.calls.length.toLocaleString()} of {counted(data.matching, "call")}
                    {data.calls.length < data.matching && (
                      <button onClick={() => setParams({ limit: data.calls.length + PAGE })}>Show more</button>
                    )}
                  </footer>
                </>
              )
            }
          </Loaded>
        </div>
        {run && <RunDetail id={run} onClose={close} />}
      </div>
    </div>
  );
}

function close() {
  document.querySelector<HTMLElement>(".runs [aria-current]")?.focus();
  setParams({ run: undefined });
}

function closeOnEscape({ key }: { key: string }) {
  if (key === "Escape" && document.querySelector(".run-detail")) close();
}
