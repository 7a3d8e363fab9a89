// The inspector's page imports this too, so it imports nothing.

/** A cost as every report writes it. Half a cent rounds up, and what is not known is never shown as zero. */
export function formatCost(usage: { costUSD: number | null; knownCostUSD: number }, decimals = 2): string {
  const { costUSD, knownCostUSD } = usage;
  if (costUSD === null && knownCostUSD === 0) return "unknown";
  // By way of whole billionths, since 1.775 is a little less than that in binary.
  const units = Math.round(Math.round(knownCostUSD * 1e9) / 10 ** (9 - decimals));
  const [whole = "", fraction] = ((knownCostUSD > 0 ? units || 1 : 0) / 10 ** decimals).toFixed(decimals).split(".");
  const known = `${knownCostUSD > 0 && units === 0 ? "<" : ""}$${withCommas(whole)}.${fraction}`;
  return costUSD === null ? `${known} + unknown` : known;
}

/** A whole number with its thousands marked. `toLocaleString` would first load a locale, which is slow. */
export function withCommas(count: number | string): string {
  return String(count).replaceAll(/\B(?=(\d{3})+(?!\d))/g, ",");
}
