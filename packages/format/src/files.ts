import { relative, resolve, sep } from "node:path";
import { pathMatcher, projectPaths } from "@kit/effects";
import { isMarkdownFile } from "./definition.ts";
import type { MarkdownFormat } from "./types.ts";

/** Whether gitignore-style patterns match a path. Both are relative to `root`, and nothing outside it or its worktrees matches. */
export function matchesFilePatterns(path: string, patterns: readonly string[], root: string = process.cwd()): boolean {
  return matcherIn(root, patterns)(path);
}

/** Tests whether a path is one of a format's files. */
export function coverageOf(format: MarkdownFormat, root: string): (path: string) => boolean {
  const matches = matcherIn(root, format.files);
  return (path) => isMarkdownFile(path) && matches(path);
}

function matcherIn(root: string, patterns: readonly string[]): (path: string) => boolean {
  const matches = pathMatcher(patterns);
  const within = projectPaths(resolve(root));
  return (path) => matches(within(resolve(root, path)) ?? "");
}

export function shortPath(path: string, root: string): string {
  return relative(root, resolve(root, path)).replaceAll(sep, "/");
}
