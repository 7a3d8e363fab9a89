import { formatCost } from "@kit/shared/cost";
import type { UsageAnswer } from "../../answers.ts";
import { useApi } from "../../api.ts";
import { ProjectsSelect } from "../../components/filters.tsx";
import { Empty, Loaded } from "../../components/states.tsx";
import { COMPACT } from "../../format.ts";
import { setParams, useRoute } from "../../router.ts";
import { DailyChart } from "./daily-chart.tsx";
import { modelColor } from "./format.ts";
import { UsageTable } from "./table.tsx";
import "./usage.css";

export function UsageView() {
  const { days = "30", all = "" } = useRoute().params;
  const usage = useApi<UsageAnswer>("usage", { all, since: days === "all" ? undefined : `${days}d` });
  return (
    <div className="stack">
      <div className="page-header">
        <h1>Usage</h1>
        <div className="toolbar">
          {usage.loading && usage.data && <span className="spinner" role="status" aria-label="Loading" />}
          <select aria-label="Period" value={days} onChange={(event) => setParams({ days: event.target.value })}>
            {["7", "30", "90"].map((count) => (
              <option key={count} value={count}>
                Last {count} days
              </option>
            ))}
            <option value="all">All time</option>
          </select>
          <ProjectsSelect />
        </div>
      </div>
      <Loaded resource={usage} label="Adding up the transcripts…">
        {(data) => (
          <>
            {data.problems[0] && (
              <p className="card padded warning" role="status">
                Some lines or files could not be read, and are left out of these figures.{" "}
                <code>kit usage{all && " --all"}</code> lists them.
              </p>
            )}
            {data.days.length > 0 ? (
              <Report usage={data} />
            ) : (
              <div className="card">
                <Empty title="No usage in this period">
                  Choose a longer period or all projects, or run a coding agent here.
                </Empty>
              </div>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

function Report({ usage }: { usage: UsageAnswer }) {
  const { totals, models, days } = usage;
  const input = totals.totalTokens - totals.outputTokens;
  const figures = {
    Cost: formatCost(totals),
    Tokens: COMPACT.format(totals.totalTokens),
    Requests: totals.requests.toLocaleString(),
    "Input read from cache": input > 0 ? `${Math.round((100 * totals.cacheReadTokens) / input)}%` : "–",
  };
  return (
    <>
      <dl className="usage-figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} className="card padded">
            <dt className="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className="usage-charts">
        <section className="card padded">
          <h2>Tokens by day</h2>
          <DailyChart usage={usage} measure="totalTokens" />
        </section>
        <section className="card padded">
          <h2>Cost by day</h2>
          {totals.knownCostUSD > 0 && <DailyChart usage={usage} measure="knownCostUSD" />}
          {totals.costUSD === null && (
            <p className="muted">
              The cost of {totals.unpricedModels.join(", ")} is unknown, and is not drawn. {usage.howToPrice}
            </p>
          )}
        </section>
      </div>
      <UsageTable
        by="Model"
        rows={models.map((model, rank) => ({ name: model.key, color: modelColor(rank), usage: model }))}
        totals={totals}
      />
      <UsageTable
        by="Day"
        rows={days.toReversed().map(({ day, totals: sum }) => ({ name: day, usage: sum }))}
        totals={totals}
      />
      <p className="muted">
        Cost is the client's own figure where it kept one, and otherwise the API price or one that you set. A
        subscription is not reflected.
      </p>
    </>
  );
}
