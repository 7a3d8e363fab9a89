import { useState } from "react";
import { useApi } from "../../api.ts";
import { ProjectsSelect, SearchBox } from "../../components/filters.tsx";
import { Empty, Loaded } from "../../components/states.tsx";
import { clientTitle } from "../../clients.ts";
import { href, setParams, useRoute } from "../../router.ts";
import { DATE_TIME, searchFor } from "./labels.ts";
import type { SessionSummary } from "./types.ts";

const ROWS_AT_ONCE = 100;

export function SessionList() {
  const { q = "", client = "", all = "" } = useRoute().params;
  const sessions = useApi<SessionSummary[]>("sessions", { all });
  const clients = new Set([client, ...(sessions.data ?? []).map((one) => one.client)].filter(Boolean));
  const matches = searchFor(q);
  const wanted = (one: SessionSummary) =>
    (!client || one.client === client) && matches(`${one.title ?? ""} ${one.sessionId} ${one.cwd ?? ""}`);
  return (
    <div className="stack">
      <div className="page-header">
        <h1>Sessions</h1>
        <div className="toolbar">
          <SearchBox
            className="session-search"
            label="Search sessions"
            placeholder="Search first prompt, folder or id"
          />
          <select aria-label="Client" value={client} onChange={(event) => setParams({ client: event.target.value })}>
            <option value="">All clients</option>
            {[...clients].toSorted().map((name) => (
              <option key={name} value={name}>
                {clientTitle(name)}
              </option>
            ))}
          </select>
          <ProjectsSelect />
        </div>
      </div>
      <div className="card" aria-busy={sessions.loading}>
        <Loaded resource={sessions} label="Looking for sessions…">
          {(data) =>
            data.length > 0 ? (
              <SessionTable sessions={data.filter(wanted)} />
            ) : (
              <Empty title="No sessions yet">
                Run a coding agent
                {all ? "." : " in this project, or choose All projects."}
              </Empty>
            )
          }
        </Loaded>
      </div>
    </div>
  );
}

function SessionTable({ sessions }: { sessions: SessionSummary[] }) {
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  if (sessions.length === 0) return <Empty title="No session matches">Try fewer words, or all clients.</Empty>;
  return (
    <>
      <table className="session-table">
        <thead>
          <tr>
            <th>First prompt</th>
            <th>Client</th>
            <th>Folder</th>
            <th className="number">Subagents</th>
            <th className="number">Last active</th>
          </tr>
        </thead>
        <tbody>
          {sessions.slice(0, limit).map(({ sessionId, title, client, cwd, subagents, modified }) => (
            <tr key={`${cwd} ${sessionId}`}>
              <td className="truncate">
                <a href={href(["sessions", sessionId])}>{title || `Session ${sessionId.slice(0, 8)}`}</a>
              </td>
              <td>
                <span className="badge">{clientTitle(client)}</span>
              </td>
              <td className="truncate muted" title={cwd}>
                {cwd?.split(/[\\/]/).at(-1)}
              </td>
              <td className="number muted">{subagents || "–"}</td>
              <td className="number muted">{DATE_TIME.format(new Date(modified))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {sessions.length > limit && (
        <button className="show-more" onClick={() => setLimit(limit + ROWS_AT_ONCE)}>
          Show more ({sessions.length - limit} left)
        </button>
      )}
    </>
  );
}
