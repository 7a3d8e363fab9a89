import { type MouseEvent, useMemo } from "react";
import { setParams } from "../../router.ts";
import { clockFor, laneColor, laneId, laneName, wentWrong } from "./labels.ts";
import type { JudgedStep, SessionData } from "./types.ts";

/** Steps that fall in one slot share a mark. */
const SLOTS = 120;

interface Props {
  data: SessionData;
  agent: string | undefined;
  /** The steps that pass the filters. */
  shown: JudgedStep[];
  active: JudgedStep | undefined;
  onSelect: (step: JudgedStep) => void;
}

/** When each agent was at work. A name filters the list, and a click on a track goes to the nearest step. */
export function Lanes({ data: { lanes, steps }, agent, shown, active, onSelect }: Props) {
  const [start, end] = [steps[0]?.time ?? 0, steps.at(-1)?.time ?? 0];
  const tracks = useMemo(() => {
    const slots = lanes.map(() => new Map<number, JudgedStep>());
    for (const step of shown) {
      const slot = slotOf(step.time, start, end);
      if (!slots[step.lane]?.has(slot) || wentWrong(step)) slots[step.lane]?.set(slot, step);
    }
    return slots.map((track) => [...track]);
  }, [lanes, shown, start, end]);

  const jump = ({ clientX, currentTarget }: MouseEvent, track: [number, JudgedStep][]) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const slot = ((clientX - left) / width) * SLOTS;
    const [nearest] = track.toSorted(([a], [b]) => Math.abs(a - slot) - Math.abs(b - slot));
    if (nearest) onSelect(nearest[1]);
  };

  return (
    <section className="card padded" aria-label="Agents">
      <h2>Agents {start > 0 && <small className="muted">{clockFor(start, end).formatRange(start, end)}</small>}</h2>
      <ul>
        {tracks.map((track, index) => {
          const id = laneId(lanes[index]);
          return (
            <li key={id} className="lane" style={{ color: laneColor(index) }}>
              <button
                className="truncate"
                aria-pressed={id === agent}
                title={[laneName(lanes[index]), lanes[index]?.subagentType, lanes[index]?.status]
                  .filter(Boolean)
                  .join(" · ")}
                onClick={() => setParams({ agent: id === agent ? "" : id })}
              >
                {laneName(lanes[index])}
              </button>
              <svg
                viewBox={`-1 0 ${SLOTS + 2} 10`}
                preserveAspectRatio="none"
                aria-hidden
                onClick={(event) => jump(event, track)}
              >
                {track[0] && <path className="lane-span" d={`M${track[0][0]} 5H${track.at(-1)?.[0]}`} />}
                <path d={ticks(track)} />
                <path className="danger" d={ticks(track.filter(([, step]) => wentWrong(step)))} />
                {active?.lane === index && (
                  <path className="lane-cursor" d={`M${slotOf(active.time, start, end)} 0v10`} />
                )}
              </svg>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function slotOf(time: number, start: number, end: number): number {
  return Math.round(((time - start) / (end - start || 1)) * SLOTS);
}

function ticks(track: [number, JudgedStep][]): string {
  return track.map(([slot]) => `M${slot} 2v6`).join("");
}
