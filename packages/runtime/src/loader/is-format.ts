/** Whether a hook file's export is meant as a markdown format, rightly written or not. */
export function isFormatExport(exported: unknown): exported is object {
  if (typeof exported !== "object" || exported === null) return false;
  const has = (key: string): boolean => key in exported;
  return ["files", "headings", "frontmatter"].some(has) && !["on", "run", "command", "events"].some(has);
}
