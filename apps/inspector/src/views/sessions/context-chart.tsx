import type { ContextSize } from "@kit/transcripts";
import { dot, line, type PlotOptions, pointer, ruleY, tip } from "@observablehq/plot";
import { useMemo } from "react";
import { useApi } from "../../api.ts";
import { Chart } from "../../components/chart.tsx";
import { COMPACT } from "../../format.ts";
import { clockFor, laneColor, laneId, laneName, POLL_MS, routeOf } from "./labels.ts";
import type { SessionData } from "./types.ts";

const MAX_POINTS = 600;
const MAX_DOTS = 60;

/** The input tokens of each request, with a line for each agent. */
export function ContextChart({ data: { summary, lanes }, agent }: { data: SessionData; agent: string | undefined }) {
  const { data: context, error } = useApi<ContextSize[]>(routeOf(summary, "context"), {}, { pollMs: POLL_MS });
  const { options, peak } = useMemo(() => {
    const series = new Map(lanes.map((lane) => [laneId(lane), [] as ContextSize[]]));
    for (const size of context ?? []) if (!agent || laneId(size) === agent) series.get(laneId(size))?.push(size);
    const points = [...series.values()].flatMap((sizes, lane) => {
      const share = Math.ceil((MAX_POINTS * sizes.length) / (agent ? sizes.length : (context?.length ?? 0)));
      return thinned(sizes, share).map(({ time, tokens }) => ({ time, tokens, lane, color: laneColor(lane) }));
    });
    const times = points.map(({ time }) => time);
    const [start, end] = [Math.min(...times), Math.max(...times)];
    const clock = clockFor(start, end);
    const at = { x: "time", y: "tokens" };
    const title = ({ lane, time, tokens }: (typeof points)[number]) =>
      `${laneName(lanes[lane])}\n${tokens.toLocaleString()} tokens at ${clock.format(time)}`;
    const plot: PlotOptions = {
      height: 124,
      marginTop: 8,
      marginLeft: 44,
      marginRight: 52,
      marginBottom: 22,
      x: {
        type: "time",
        label: null,
        ticks: [start, (start + end) / 2, end],
        tickFormat: (time: number) => clock.format(time),
      },
      y: {
        label: null,
        grid: true,
        ticks: 3,
        tickFormat: (tokens: number) => COMPACT.format(tokens),
        tickSize: 0,
        nice: true,
      },
      color: { type: "identity" },
      marks: [
        ruleY([0], { strokeOpacity: 0.3 }),
        line(points, { ...at, z: "lane", stroke: "color" }),
        points.length <= MAX_DOTS ? dot(points, { ...at, fill: "color", r: 2.5 }) : null,
        tip(points, pointer({ ...at, title })),
      ],
    };
    return { options: plot, peak: Math.max(0, ...points.map(({ tokens }) => tokens)) };
  }, [context, lanes, agent]);

  return (
    <section className="card padded" aria-label="Context size">
      <h2>Context size {peak > 0 && <small className="muted">peak {peak.toLocaleString()} tokens</small>}</h2>
      {peak > 0 ? (
        <Chart label="Context size over time" options={options} />
      ) : (
        <p className="muted">{error?.message ?? (context ? "The transcript has no token counts." : "Counting…")}</p>
      )}
    </section>
  );
}

/** About `limit` points. The least and the most of each stretch are kept, so that peaks and compactions show. */
function thinned(sizes: ContextSize[], limit: number): ContextSize[] {
  if (sizes.length === 0 || sizes.length <= limit) return sizes;
  const length = Math.ceil((2 * sizes.length) / limit);
  return Array.from({ length: Math.ceil(sizes.length / length) }).flatMap((_, index) => {
    const sorted = sizes.slice(index * length, (index + 1) * length).toSorted((a, b) => a.tokens - b.tokens);
    return [sorted[0]!, sorted.at(-1)!].toSorted((a, b) => a.time - b.time);
  });
}
