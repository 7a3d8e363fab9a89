import { useEffect, useState } from "react";
import type { SessionsAnswer, SessionSummary } from "../../answers.ts";
import { useApi } from "../../api.ts";
import { ProjectsSelect, SearchBox, TYPING_MS } from "../../components/filters.tsx";
import { Empty, Loaded } from "../../components/states.tsx";
import { clientNames, clientTitle } from "../../clients.ts";
import { href, setParams, useRoute } from "../../router.ts";
import { DATE_TIME } from "./labels.ts";

const ROWS_AT_ONCE = 100;
const POLL_MS = 15_000;
const LIST_KEY = "kit-session-list";

/** The address of the list, with the filters that it last had in this tab. */
export function lastList(): string {
  return sessionStorage.getItem(LIST_KEY) ?? href(["sessions"]);
}

export function SessionList() {
  const { q = "", client = "", all = "" } = useRoute().params;
  const sessions = useApi<SessionsAnswer>("sessions", { all, q, client }, { pollMs: POLL_MS, delayMs: TYPING_MS });
  useEffect(() => sessionStorage.setItem(LIST_KEY, href(["sessions"], { q, client, all })), [q, client, all]);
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
            {clientNames().map((name) => (
              <option key={name} value={name}>
                {clientTitle(name)}
              </option>
            ))}
          </select>
          <ProjectsSelect />
        </div>
      </div>
      {sessions.data?.problems.map((problem) => (
        <p key={problem} className="card padded warning" role="status">
          Some sessions are left out. {problem}
        </p>
      ))}
      <div className="card">
        <Loaded resource={sessions} label="Looking for sessions…">
          {(data) =>
            data.sessions.length > 0 || q || client ? (
              <SessionTable sessions={data.sessions} />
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
              <td className="number muted" data-subagents={subagents}>
                {subagents || "–"}
              </td>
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
