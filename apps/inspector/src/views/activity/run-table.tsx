import type { KeyboardEvent } from "react";
import type { Feed } from "../../answers.ts";
import { CLOCK, milliseconds } from "../../format.ts";
import { Subject } from "../../components/subject.tsx";
import { Verdict } from "../../components/verdict.tsx";
import { href, useRoute } from "../../router.ts";

const DAY = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });

export function RunTable({ feed: { calls: runs }, selected }: { feed: Feed; selected?: string }) {
  const { params } = useRoute();
  // The table is one stop for the Tab key, and the arrows move within it.
  const tabStop = runs.find(({ id }) => id === selected) ?? runs[0];
  return (
    <table className="runs" aria-label="Runs">
      <thead>
        <tr>
          <th>When</th>
          <th>Event</th>
          <th>Call</th>
          <th>Verdict</th>
          <th className="number">Took</th>
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr key={run.id} onKeyDown={moveByArrow}>
            <td className="muted truncate">
              {DAY.format(new Date(run.time))} {CLOCK.format(new Date(run.time))}
            </td>
            <td className="truncate">
              <a
                href={href(["activity"], { ...params, run: run.id })}
                aria-current={run.id === selected || undefined}
                tabIndex={run === tabStop ? 0 : -1}
              >
                {run.event}
              </a>
            </td>
            <td>
              <div className="run-call">
                {run.tool && <strong className="truncate">{run.tool}</strong>}
                <Subject tool={run.tool} text={run.summary} />
              </div>
            </td>
            <td className="truncate">
              <Verdict verdict={run.verdict} /> {run.failed && <Verdict verdict="failed" />}{" "}
              <small className="muted">{run.outcome}</small>
            </td>
            <td className="number muted">{milliseconds(run.ms)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function moveByArrow(event: KeyboardEvent<HTMLTableRowElement>) {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  const row = event.currentTarget;
  (event.key === "ArrowDown" ? row.nextElementSibling : row.previousElementSibling)?.querySelector("a")?.focus();
}
