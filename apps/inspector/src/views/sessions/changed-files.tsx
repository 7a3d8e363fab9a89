import { useState } from "react";
import { counted, within } from "../../format.ts";
import type { SessionData } from "./types.ts";

const FILES_AT_ONCE = 100;

/** The session's net effect. Choosing a file shows the calls that changed it. */
export function ChangedFiles({
  data,
  file,
  onChoose,
}: {
  data: SessionData;
  file: string | undefined;
  onChoose: (path: string) => void;
}) {
  const [limit, setLimit] = useState(FILES_AT_ONCE);
  const { newFiles, editedFiles, deletedFiles, uncertainFiles = [], unresolved } = data.files;
  const files = [
    ...editedFiles.map((path) => ({ path, change: "edited", tone: "warning" })),
    ...newFiles.map((path) => ({ path, change: "new", tone: "success" })),
    ...deletedFiles.map((path) => ({ path, change: "deleted", tone: "danger" })),
    ...uncertainFiles.map((path) => ({ path, change: "author uncertain", tone: "" })),
  ];
  return (
    <section className="card padded" aria-label="Files changed">
      <h2>
        Files changed <small className="muted">{files.length}</small>
      </h2>
      {files.length + unresolved.length === 0 && <p className="muted">The transcript shows no change.</p>}
      <ul>
        {files.slice(0, limit).map(({ path, change, tone }) => (
          <li key={path}>
            <button className="changed-file" aria-pressed={path === file} title={path} onClick={() => onChoose(path)}>
              <code className="truncate">{within(data.summary.cwd, path)}</code>
              <span className={`badge ${tone}`}>{change}</span>
            </button>
          </li>
        ))}
        {files.length > limit && (
          <li>
            <button onClick={() => setLimit(limit + FILES_AT_ONCE)}>Show more</button>
          </li>
        )}
        {unresolved.length > 0 && (
          <li className="muted">
            {counted(unresolved.length, "change")} whose files or outcome the transcript does not show
          </li>
        )}
      </ul>
    </section>
  );
}
