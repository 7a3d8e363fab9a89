import { useState } from "react";
import type { CheckpointFile, CheckpointPage, CheckpointSummary, SessionSummary } from "../../answers.ts";
import { useApi } from "../../api.ts";
import { Loaded } from "../../components/states.tsx";
import { counted, within } from "../../format.ts";
import { Diff } from "./diff.tsx";
import { HIDDEN, routeOf } from "./labels.ts";

const NOT_KEPT = {
  large: "It was too large to keep, and cannot be restored.",
  unreadable: "It could not be read, and cannot be restored.",
  ignored: "It was ignored until then, and cannot be restored.",
};

interface Props {
  session: SessionSummary;
  checkpoint: CheckpointSummary;
  /** Changes when the diff may have, as it does until the turn ends. */
  version: string;
  /** Show only the files that this call changed. */
  toolUseId?: string | undefined;
}

/** What a turn changed on disk, and how to take it back. */
export function Checkpoint(props: Props) {
  const { id, files, kept, undone, command } = props.checkpoint;
  return (
    <section className="stack" aria-label={`Checkpoint ${id}`}>
      <header className="toolbar">
        <h3>{props.toolUseId ? "Its files, over the whole turn" : "Changed in this turn"}</h3>
        {undone && <span className="badge warning">undone</span>}
        <span className="muted">
          Checkpoint {id} · {counted(files, "file")}
        </span>
      </header>
      {command && (
        <p>
          {undone ? "To bring the turn back" : "To undo the turn"}: <code className="command">{command}</code>
        </p>
      )}
      {!kept && (
        <p className="muted">
          kit noted only which files the commands and MCP tools changed. For diffs and undo in later turns:{" "}
          <code>kit install checkpoints</code>
        </p>
      )}
      <Files {...props} from={0} />
    </section>
  );
}

/** One page of files, and the next when it is asked for. */
function Files(props: Props & { from: number }) {
  const { session, checkpoint, toolUseId, from, version } = props;
  const [more, setMore] = useState(false);
  const path = routeOf(session, `checkpoints/${checkpoint.id}`);
  return (
    <Loaded resource={useApi<CheckpointPage>(path, { root: checkpoint.root, toolUseId, from }, { version })}>
      {({ files, left }) => (
        <>
          {files.length === 0 && <p className="muted">By the end of the turn they were as before it.</p>}
          {files.map((file) => (
            <Diff key={file.path} diff={file} cwd={session.cwd} note={noteOn(file, session, checkpoint)} />
          ))}
          {more && <Files {...props} from={from + files.length} />}
          {left > 0 && !more && (
            <button className="show-more" onClick={() => setMore(true)}>
              Show more ({counted(left, "file")} left)
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}

function noteOn(file: CheckpointFile, { cwd }: SessionSummary, { id, kept }: CheckpointSummary): string {
  return [
    file.from && `Moved from ${within(cwd, file.from)}.`,
    file.modes && `Mode ${file.modes.join(" to ")}.`,
    file.checkedOut && "Checked out by git.",
    file.uncertain && "Its author is uncertain.",
    kept && file.hidden && HIDDEN[file.hidden],
    kept && file.notKept && NOT_KEPT[file.notKept],
    file.cut && `Only the start is shown. For the whole diff: kit checkpoints ${id}`,
  ]
    .filter(Boolean)
    .join(" ");
}
