import { dot, gridY, type PlotOptions, ruleY } from "@observablehq/plot";
import { memo } from "react";
import type { HookCall, HookStats } from "../../answers.ts";
import { Chart } from "../../components/chart.tsx";
import { milliseconds } from "../../format.ts";
import { toneOf } from "../../components/verdict.tsx";

/** A dot for each of a hook's latest runs. It is drawn again only after a new run, so that a poll closes no tooltip. */
export const LatencyPlot = memo(
  function LatencyPlot({ stats: { name, latest } }: { stats: HookStats }) {
    const options: PlotOptions = {
      height: 72,
      margin: 8,
      marginLeft: 60,
      x: { axis: null, inset: 6 },
      y: {
        domain: [0, Math.max(1, ...latest.map(({ ms }) => ms))],
        nice: 2,
        ticks: 2,
        tickSize: 0,
        tickFormat: (ms: number) => `${ms} ms`,
        label: null,
      },
      color: { type: "identity" },
      marks: [
        gridY({ ticks: 2, strokeOpacity: 0.15 }),
        ruleY([0], { strokeOpacity: 0.3 }),
        dot(latest, {
          x: (_: HookCall, index: number) => index,
          y: "ms",
          r: 2.5,
          fillOpacity: ({ verdict }: HookCall) => (verdict === "none" ? 0.45 : 1),
          fill: ({ verdict }: HookCall) => `var(--${toneOf(verdict)})`,
          title: ({ time, ms, verdict }: HookCall) =>
            `${milliseconds(ms)}, ${verdict}\n${new Date(time).toLocaleString()}`,
          tip: true,
        }),
      ],
    };
    return <Chart label={`How long each of the latest runs of ${name} took`} options={options} />;
  },
  ({ stats: a }, { stats: b }) => a.calls === b.calls && a.latest.at(-1)?.time === b.latest.at(-1)?.time,
);
