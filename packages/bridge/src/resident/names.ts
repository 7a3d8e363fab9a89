export const RESIDENT = "kit resident";

/** A file whose presence tells the entry to look for a server, so that checkouts without one pay a single check. */
export function markerPath(projectDir: string): string {
  return `${projectDir}/.claude/node_modules/kit.resident`;
}
