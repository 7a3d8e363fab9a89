import { formatCost } from "@kit/shared/cost";
import type { DailyUsage } from "@kit/transcripts";
import { type PlotOptions, rectY, ruleY } from "@observablehq/plot";
import { useMemo } from "react";
import { Chart } from "../../components/chart.tsx";
import { COMPACT } from "../../format.ts";
import { modelColor } from "./format.ts";

const DAY_MS = 86_400_000;
/** So that one day's bar does not fill the chart. */
const MIN_DAYS = 7;
const LEGEND_LENGTH = 6;

/** A bar for each day, stacked by model. The days are dates with no zone, so the axis is in UTC. */
export function DailyChart({ usage, measure }: { usage: DailyUsage; measure: "totalTokens" | "knownCostUSD" }) {
  const names = useMemo(() => usage.models.map(({ key }) => key), [usage]);
  const options = useMemo((): PlotOptions => {
    const bars = usage.days
      .filter(({ day }) => day !== "unknown")
      .flatMap(({ day, models }) =>
        models.map((model) => ({
          time: Date.parse(day),
          model: model.key,
          value: model[measure],
          title: `${day}\n${model.key}\n${model.totalTokens.toLocaleString()} tokens\nCost: ${formatCost(model)}`,
        })),
      );
    const last = bars.at(-1)?.time ?? 0;
    const first = Math.min(bars[0]?.time ?? 0, last - (MIN_DAYS - 1) * DAY_MS);
    const tickFormat = new Date(first).getUTCFullYear() === new Date().getFullYear() ? "%b %-d" : "%b %-d\n%Y";
    return {
      marginBottom: 34,
      height: 220,
      marginLeft: 48,
      x: { type: "utc", label: null, ticks: 4, tickFormat, domain: [first - DAY_MS / 2, last + DAY_MS / 2] },
      y: {
        label: null,
        grid: true,
        nice: true,
        ticks: 4,
        tickSize: 0,
        tickFormat: measure === "totalTokens" ? (value: number) => COMPACT.format(value) : "$,~f",
      },
      color: { domain: names, range: names.map((_, rank) => modelColor(rank)) },
      marks: [
        rectY(bars, {
          x1: ({ time }) => time - 0.4 * DAY_MS,
          x2: ({ time }) => time + 0.4 * DAY_MS,
          y: "value",
          fill: "model",
          order: names,
          title: "title",
          tip: true,
        }),
        ruleY([0], { strokeOpacity: 0.3 }),
      ],
    };
  }, [usage, names, measure]);

  return (
    <>
      <Chart label={`${measure === "totalTokens" ? "Tokens" : "Cost"} by day and model`} options={options} />
      <p className="toolbar muted usage-legend">
        {names.slice(0, LEGEND_LENGTH).map((name, rank) => (
          <span key={name}>
            <i className="usage-swatch" style={{ background: modelColor(rank) }} />
            {rank === LEGEND_LENGTH - 1 && names.length > LEGEND_LENGTH ? "Others" : name}
          </span>
        ))}
      </p>
    </>
  );
}
