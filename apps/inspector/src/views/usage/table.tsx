import { formatCost } from "@kit/shared/cost";
import type { Usage } from "@kit/transcripts";

const COLUMNS = [
  ["Requests", "requests"],
  ["Input", "inputTokens"],
  ["Output", "outputTokens"],
  ["Cache write", "cacheCreationTokens"],
  ["Cache read", "cacheReadTokens"],
] as const;

interface Row {
  name: string;
  color?: string;
  usage: Usage;
}

export function UsageTable({ by, rows, totals }: { by: string; rows: Row[]; totals: Usage }) {
  return (
    <div className="card usage-table">
      <table aria-label={`Usage by ${by.toLowerCase()}`}>
        <thead>
          <tr>
            <th>{by}</th>
            {COLUMNS.map(([title]) => (
              <th key={title} className="number">
                {title}
              </th>
            ))}
            <th className="number">Cost</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <UsageRow key={row.name} {...row} />
          ))}
        </tbody>
        {rows.length > 1 && (
          <tfoot>
            <UsageRow name="Total" usage={totals} />
          </tfoot>
        )}
      </table>
    </div>
  );
}

function UsageRow({ name, color, usage }: Row) {
  return (
    <tr>
      <td className="truncate">
        {color && <i className="usage-swatch" style={{ background: color }} />}
        {name}
      </td>
      {COLUMNS.map(([title, field]) => (
        <td key={title} className="number" data-label={title}>
          {usage[field].toLocaleString()}
        </td>
      ))}
      <td className="number" data-label="Cost">
        {formatCost(usage)}
      </td>
    </tr>
  );
}
