const TONES = new Map([
  ...["deny", "block", "halt", "failed"].map((verdict) => [verdict, "danger"] as const),
  ...["ask", "defer", "warn"].map((verdict) => [verdict, "warning"] as const),
  ...["rewrite", "context"].map((verdict) => [verdict, "info"] as const),
  ["allow", "success"] as const,
]);

/** The name of a verdict's colour token. */
export function toneOf(verdict: string): string {
  return TONES.get(verdict) ?? "muted";
}

export function Verdict({ verdict }: { verdict: string }) {
  return <span className={`badge ${toneOf(verdict)}`}>{verdict}</span>;
}
