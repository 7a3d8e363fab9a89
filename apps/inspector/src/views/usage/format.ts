import type { Usage } from "@kit/transcripts";

const DOLLARS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });

/** A cost that is not known is never shown as zero. */
export function costOf({ costUSD, knownCostUSD }: Usage): string {
  const known = knownCostUSD > 0 && knownCostUSD < 0.005 ? "<$0.01" : DOLLARS.format(knownCostUSD);
  if (costUSD !== null) return known;
  return knownCostUSD > 0 ? `${known} + unknown` : "unknown";
}

/** Models come with the most tokens first. The last colour is shared by all the rest. */
export function modelColor(rank: number): string {
  return `var(--series-${Math.min(rank + 1, 6)})`;
}
