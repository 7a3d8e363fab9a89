const CLIENT_TITLES = new Map([
  ["claude-code", "Claude Code"],
  ["codex", "Codex"],
]);

export function clientTitle(name: string): string {
  return CLIENT_TITLES.get(name) ?? name;
}

export function milliseconds(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(1)} s`;
  return `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
}
