/** Models come with the most tokens first. The last colour is shared by all the rest. */
export function modelColor(rank: number): string {
  return `var(--series-${Math.min(rank + 1, 6)})`;
}
