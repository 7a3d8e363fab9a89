import { isAbsolute, relative } from "node:path";
import ignore from "ignore";
import { fileChanges, type ToolCall } from "./file-changes.ts";

/** The paths that a call changes and gitignore-style patterns match. Anchored patterns are relative to `root`. */
export function changedFilesMatching(event: ToolCall, patterns: readonly string[], root: string): string[] {
  const paths = fileChanges(event).map((change) => change.path);
  if (paths.length === 0) return [];
  const matcher = ignore().add(patterns);
  return paths.filter((path) => {
    const inside = relative(root, path);
    return (
      inside !== "" && !inside.startsWith("../") && !isAbsolute(inside) && inside !== ".." && matcher.ignores(inside)
    );
  });
}
