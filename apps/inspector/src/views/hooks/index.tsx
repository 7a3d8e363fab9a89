import { useEffect } from "react";
import type { HookStats, Inspections } from "../../answers.ts";
import { useApi } from "../../api.ts";
import { Empty, ErrorState, Loaded } from "../../components/states.tsx";
import { Findings } from "./findings.tsx";
import { HookRow } from "./hook-row.tsx";
import "./hooks.css";

const SCOPES = [
  { scope: "project", title: "Project", note: "For everyone who works on it" },
  { scope: "local", title: "Local", note: "For this checkout only" },
  { scope: "user", title: "User", note: "For you, in every project" },
];

export function HooksView() {
  const list = useApi<Inspections["list"]>("hooks/list");
  const doctor = useApi<Inspections["doctor"]>("hooks/doctor");
  const stats = useApi<HookStats[]>("activity/stats", {}, { pollMs: 3000 });
  const checking = list.loading || doctor.loading;
  const check = () => {
    list.reload();
    doctor.reload();
  };
  // Reloaded on focus, so that an edit made in another window shows, even one made during a check.
  useEffect(() => {
    addEventListener("focus", check);
    return () => removeEventListener("focus", check);
  });

  return (
    <div className="stack">
      <div className="page-header">
        <div>
          <h1>Hooks</h1>
          <p className="muted">What is installed, and what it did in this project's latest runs.</p>
        </div>
        <button onClick={check}>{checking ? "Checking…" : "Check again"}</button>
      </div>
      <Loaded resource={list} label="Loading the installed hooks…">
        {({ hooks, problems, notes }) => (
          <>
            <Findings doctor={doctor} />
            {stats.error && <ErrorState error={stats.error} retry={stats.reload} />}
            {problems.map((problem) => (
              <pre key={problem} className="danger" role="alert">
                {problem}
              </pre>
            ))}
            {notes.map((note) => (
              <p key={note} className="card padded" role="status">
                {note}
              </p>
            ))}
            {hooks.length + problems.length === 0 && (
              <div className="card">
                <Empty title="No hook is installed">
                  Start with a ready-made guard, <code>kit install safe-shell</code>, or see them all with{" "}
                  <code>kit install --list</code>
                </Empty>
              </div>
            )}
            {SCOPES.map(({ scope, title, note }) => {
              const rows = hooks
                .filter((hook) => hook.scope === scope)
                .map((hook, index) => (
                  <HookRow
                    key={`${hook.name} ${index}`}
                    hook={hook}
                    stats={
                      stats.data && (stats.data.find((one) => one.name === hook.name && one.scope === scope) ?? "none")
                    }
                  />
                ));
              return (
                rows.length > 0 && (
                  <section key={scope} className="card" aria-label={`${title} hooks`}>
                    <header className="scope-header">
                      <h2>{title}</h2>
                      <span className="muted">{note}</span>
                    </header>
                    {rows}
                  </section>
                )
              );
            })}
          </>
        )}
      </Loaded>
    </div>
  );
}
