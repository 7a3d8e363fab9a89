import type { UnresolvedChange } from "@kit/transcripts";
import { useState } from "react";
import { Path } from "../../components/subject.tsx";
import { within } from "../../format.ts";
import { laneId, laneName } from "./labels.ts";
import type { SessionData } from "./types.ts";

const FILES_AT_ONCE = 100;
const CHANGES = { create: "written", edit: "edited", delete: "deleted", move: "moved here" };

/** The net effect of the session, or of the chosen agent. Choosing a file shows the calls that changed it. */
export function ChangedFiles({
  data,
  agent,
  file,
  onChoose,
}: {
  data: SessionData;
  agent: string | undefined;
  file: string | undefined;
  onChoose: (path: string) => void;
}) {
  const [limit, setLimit] = useState(FILES_AT_ONCE);
  const lane = data.lanes.find((one) => laneId(one) === agent);
  const { newFiles, editedFiles, deletedFiles, uncertainFiles = [], unresolved } = (lane ?? data).files;
  const files = [
    ...editedFiles.map((path) => ({ path, change: "edited", tone: "warning" })),
    ...newFiles.map((path) => ({ path, change: "new", tone: "success" })),
    ...deletedFiles.map((path) => ({ path, change: "deleted", tone: "danger" })),
    ...uncertainFiles.map((path) => ({ path, change: "author uncertain", tone: "" })),
    ...unresolved.map((one) => ({
      path: one.path,
      change: describe(one),
      tone: one.kind === "delete" ? "danger" : "",
    })),
  ];
  return (
    <section className="card padded" aria-label="Files changed">
      <h2>
        Files changed{" "}
        <small className="muted">
          {files.length}
          {lane && ` · ${laneName(lane)}`}
        </small>
      </h2>
      {files.length === 0 && <p className="muted">The transcript shows no change.</p>}
      <ul>
        {files.slice(0, limit).map(({ path, change, tone }) => (
          <li key={change + path}>
            <button className="changed-file" aria-pressed={path === file} title={path} onClick={() => onChoose(path)}>
              <Path path={within(data.summary.cwd, path)} />
              <span className={`badge ${tone}`}>{change}</span>
            </button>
          </li>
        ))}
        {files.length > limit && (
          <li>
            <button onClick={() => setLimit(limit + FILES_AT_ONCE)}>Show more</button>
          </li>
        )}
      </ul>
    </section>
  );
}

/** A change whose files, or whose outcome, the transcript does not show. */
function describe({ kind, reason }: UnresolvedChange): string {
  const change = CHANGES[kind];
  if (reason === "failed" || reason === "conditional") return `perhaps ${change}`;
  return { folder: `${change}, with contents`, glob: `matches ${change}`, unknown: `unknown files ${change}` }[reason];
}
