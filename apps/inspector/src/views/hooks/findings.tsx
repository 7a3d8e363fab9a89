import type { Inspections } from "../../answers.ts";
import type { Resource } from "../../api.ts";
import { counted, within } from "../../format.ts";

export function Findings({ doctor }: { doctor: Resource<Inspections["doctor"]> }) {
  const { data, error, loading } = doctor;
  const faults = data?.findings.filter(({ severity }) => severity === "fault").length ?? 0;
  const warnings = (data?.findings.length ?? 0) - faults;
  return (
    <section className="card" aria-label="Doctor" aria-busy={loading && data !== undefined}>
      <header className="scope-header" role="status">
        <h2>Doctor</h2>
        {faults > 0 && <span className="badge danger">{counted(faults, "fault")}</span>}
        {warnings > 0 && <span className="badge warning">{counted(warnings, "warning")}</span>}
        {data?.findings.length === 0 && <span className="badge success">Nothing wrong</span>}
        {data ? (
          <span className="muted">
            in {counted(data.checked.hooks, "installed hook")}, {counted(data.checked.handWritten, "hand-written hook")}{" "}
            and {counted(data.checked.settingsFiles.length, "settings file")}
          </span>
        ) : (
          <span className={error ? "danger" : "muted"}>{error?.message ?? "Checking…"}</span>
        )}
      </header>
      {data?.findings.map(({ severity, file, place, problem, cure }, index) => (
        <div key={index} className="finding">
          <span className={`badge ${severity === "fault" ? "danger" : "warning"}`}>{severity}</span>
          <div>
            <p>{problem}</p>
            <p className="muted">{cure}</p>
            <code className="muted">
              {within(data.projectDir, file)}
              {place && ` · ${place}`}
            </code>
          </div>
        </div>
      ))}
      {data?.notes.map((note) => (
        <div key={note} className="finding">
          <span className="badge">note</span>
          <p className="muted">{note}</p>
        </div>
      ))}
    </section>
  );
}
