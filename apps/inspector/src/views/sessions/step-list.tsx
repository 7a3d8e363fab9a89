import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { Subject } from "../../components/subject.tsx";
import { Verdict } from "../../components/verdict.tsx";
import { counted } from "../../format.ts";
import { checkpointsAt, clockFor, laneColor, laneName, stepName } from "./labels.ts";
import type { JudgedStep, SessionData } from "./types.ts";

const ROW_HEIGHT = 32;
const RAIL_WIDTH = 14;
const MAX_RAILS = 8;
const MOVES = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
  ["PageDown", 10],
  ["PageUp", -10],
  ["End", Infinity],
  ["Home", -Infinity],
]);

interface Props {
  steps: JudgedStep[];
  data: SessionData;
  active: JudgedStep | undefined;
  /** The rows are those of an earlier search. */
  busy: boolean;
  /** The list scrolls to the active step when this changes, and not when the session grows. */
  place: string;
  onSelect: (step: JudgedStep) => void;
}

/** The rows over which an agent is at work, and the column in which its line is drawn. */
interface Rail {
  lane: number;
  first: number;
  last: number;
  column: number;
}

/** Only the rows in sight are in the document. */
export function StepList({ steps, data, active, busy, place, onSelect }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: steps.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const rails = useMemo(() => railsOf(steps), [steps]);
  const gutter = RAIL_WIDTH * (1 + Math.max(...rails.map(({ column }) => column)));
  const current = active ? steps.indexOf(active) : -1;
  const reveal = useEffectEvent(() => rows.scrollToIndex(Math.max(current, 0)));
  useEffect(() => reveal(), [place]);
  const clock = clockFor(data.steps.find(({ time }) => time > 0)?.time ?? 0, data.steps.at(-1)?.time ?? 0);

  const move = (event: KeyboardEvent) => {
    const by = MOVES.get(event.key);
    if (by === undefined) return;
    event.preventDefault();
    onSelect(steps[Math.min(Math.max(current + by, 0), steps.length - 1)]!);
  };

  return (
    <div
      ref={scroller}
      className="steps"
      role="listbox"
      aria-label="Steps"
      aria-busy={busy}
      aria-activedescendant={current < 0 ? undefined : `step-${current}`}
      tabIndex={0}
      onKeyDown={move}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const step = steps[index]!;
          return (
            <div
              key={index}
              id={`step-${index}`}
              className="step"
              data-kind={step.kind}
              role="option"
              aria-selected={index === current}
              aria-posinset={index + 1}
              aria-setsize={steps.length}
              style={{ top: start, height: ROW_HEIGHT }}
              onClick={() => onSelect(step)}
            >
              <time className="muted">{step.time > 0 && clock.format(step.time)}</time>
              <svg width={gutter} height={ROW_HEIGHT} role="img" aria-label={laneName(data.lanes[step.lane])}>
                {rails
                  .filter(({ first, last }) => first <= index && index <= last)
                  .map((rail) => (
                    <RailPart key={rail.lane} rail={rail} row={index} marked={rail.lane === step.lane} />
                  ))}
              </svg>
              <strong className="truncate" title={step.tool}>
                {stepName(step)}
              </strong>
              {step.kind === "tool" ? (
                <Subject tool={step.tool} text={step.summary} />
              ) : (
                <span className="truncate">{step.summary}</span>
              )}
              {checkpointsAt(step, data).map(({ id, root, files, undone }) => (
                <span key={id + root} className={undone ? "badge warning" : "badge"}>
                  {counted(files, "file")}
                  {undone && ", undone"}
                </span>
              ))}
              {step.verdicts?.map((verdict) => (
                <Verdict key={verdict} verdict={verdict} />
              ))}
              {step.kind === "tool" &&
                step.status !== "ok" &&
                (step.status || step.line > 0) &&
                !(step.status === "denied" && step.verdicts?.includes("deny")) && (
                  <small className={step.status ? "danger" : "muted"}>{step.status ?? "no result"}</small>
                )}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function RailPart({ rail, row, marked }: { rail: Rail; row: number; marked: boolean }) {
  const [x, middle] = [RAIL_WIDTH * (rail.column + 0.5), ROW_HEIGHT / 2];
  return (
    <g style={{ color: laneColor(rail.lane) }}>
      <line x1={x} x2={x} y1={row === rail.first ? middle : 0} y2={row === rail.last ? middle : ROW_HEIGHT} />
      {marked && <circle cx={x} cy={middle} r={4} />}
    </g>
  );
}

/** An agent takes over the column of one that has ended, so that the gutter stays narrow. */
function railsOf(steps: JudgedStep[]): Rail[] {
  const rails = new Map<number, Rail>();
  for (const [row, { lane }] of steps.entries()) {
    const rail = rails.get(lane);
    if (rail) rail.last = row;
    else rails.set(lane, { lane, first: row, last: row, column: 0 });
  }
  const busyUntil = Array.from({ length: MAX_RAILS }, () => -1);
  for (const rail of rails.values()) {
    if (rail.lane === 0) continue;
    const free = busyUntil.findIndex((row, column) => column > 0 && row < rail.first);
    rail.column = free < 0 ? MAX_RAILS - 1 : free;
    busyUntil[rail.column] = Math.max(busyUntil[rail.column]!, rail.last);
  }
  return [...rails.values()];
}
